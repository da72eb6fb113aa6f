import type { Arrival, Invitations } from '../../browser/invitations.ts';
import { changeOwnPerson } from '../../storage/people.ts';
import type { GameStorage } from '../../storage/storage.ts';
import { attempt, linkedArrival, linkParameters } from './sdk.ts';

/** A table waits this long for the player's username, and then does without it. */
const USER_MS = 2000;

type InviteParameters = Readonly<Record<string, string>>;
/** Null for a guest. */
type User = { readonly username: string } | null;

/** The part of CrazyGames' SDK that its friends list works by. */
export interface FriendsSdk {
  readonly game: {
    readonly isInstantMultiplayer: boolean;
    getInviteParam(name: string): string | null;
    inviteLink(parameters: InviteParameters): string;
    updateRoom(room: { roomId: string; isJoinable: boolean; inviteParams?: InviteParameters }): void;
    leftRoom(): void;
    addJoinRoomListener(listener: (parameters: InviteParameters | null) => void): void;
  };
  readonly user: {
    /** False on the other sites that show the portal's games. */
    readonly isUserAccountAvailable: boolean;
    getUser(): Promise<User>;
    addAuthListener(listener: (user: User) => void): void;
  };
}

function arrivalAt({ game }: FriendsSdk): Arrival | null {
  return linkedArrival((name) => game.getInviteParam(name)) ?? (game.isInstantMultiplayer ? { kind: 'hosting' } : null);
}

/** Friends know each other by their usernames, so the player goes by theirs, from the start or from logging in. */
async function takeUsername({ user }: FriendsSdk, storage: GameStorage): Promise<void> {
  const take = (account: User) => account && changeOwnPerson(storage, { name: account.username });
  if (!user.isUserAccountAvailable) return;
  user.addAuthListener(take);
  take(await user.getUser());
}

/** `starting` gives the SDK once it has started, and undefined if it cannot. */
export function crazyInvitations(
  starting: Promise<FriendsSdk | undefined>,
  storage: GameStorage,
): Omit<Invitations, 'isChatDisabled'> {
  const withSdk = <Answer>(call: (sdk: FriendsSdk) => Answer | Promise<Answer>) =>
    starting.then((sdk) => sdk && attempt(() => call(sdk)));
  return {
    async watchArrivals(listener) {
      await withSdk(({ game }) =>
        game.addJoinRoomListener((parameters) => {
          const code = parameters?.table;
          if (code) listener({ kind: 'accepted', code, isInvited: true });
        }),
      );
      await Promise.race([
        withSdk((sdk) => takeUsername(sdk, storage)),
        new Promise((resolve) => setTimeout(resolve, USER_MS)),
      ]);
      const arrival = await withSdk(arrivalAt);
      if (arrival) listener(arrival);
    },
    linkTo: async (...link) => (await withSdk(({ game }) => game.inviteLink(linkParameters(...link)))) ?? null,
    setRoom(room) {
      withSdk(({ game }) => {
        if (!room) return game.leftRoom();
        const { code, isJoinable } = room;
        game.updateRoom({ roomId: code, isJoinable, ...(isJoinable && { inviteParams: linkParameters(code, true) }) });
      });
    },
  };
}
