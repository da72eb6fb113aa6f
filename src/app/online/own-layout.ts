import { INVITED } from '../../browser/invitations.ts';
import { store, type Watchable } from '../../core/store.ts';
import type { TableClient } from '../../online/client.ts';
import type { Role } from '../../protocol/table.ts';
import { readSeatKey, writeSeatKey } from '../../storage/seat-keys.ts';
import type { GameStorage } from '../../storage/storage.ts';
import type { Services } from '../load-game.ts';
import { onlineIndex } from '../screens.ts';

/** A screen whose shorter side is under this many pixels is a phone's. */
const PHONE_PX = 600;

export type PlayerRole = Exclude<Role, 'stage'>;

/** How this device shows its table now. It is a hand only while it has a seat, and the table has a stage. */
export interface OwnLayout extends Watchable<Role> {
  /** For this table, from now on. */
  choose(role: PlayerRole): void;
}

/** What a device connects as. Someone who came by the Invite link may be far from the stage. */
export function preferredRole({ storage, navigation, frame }: Services, code: string): PlayerRole {
  const places = navigation.get();
  const { width, height } = frame.get();
  const isNearStage = Math.min(width, height) < PHONE_PX && !places[onlineIndex(places)]?.kept?.[INVITED];
  return readSeatKey(storage, code)?.role ?? (isNearStage ? 'hand' : 'table');
}

/** Whether this phone is told of things only once the stage has shown them. That holds for one without cards too. */
export const followsStage = (client: TableClient) =>
  client.requests.role === 'hand' && client.table.get()?.hasStage === true;

/** Whether it must still keep back a lesson's next step, or the cup's standings. */
export const awaitsCue = (client: TableClient) => followsStage(client) && client.table.get()?.awaitedCue != null;

export function followLayout(storage: GameStorage, code: string, client: TableClient): OwnLayout {
  function current(): Role {
    const [{ role }, table] = [client.requests, client.table.get()];
    const isBesideStage = table?.hasStage && table.seats.some(({ id }) => id === table.me);
    return role === 'hand' && !isBesideStage ? 'table' : role;
  }
  const layout = store(current());
  const update = () => current() !== layout.get() && layout.set(current());
  const keep = (role: PlayerRole) =>
    writeSeatKey(storage, { seatedAt: 0, ...readSeatKey(storage, code), code, token: client.token, role });

  client.table.watch((table) => {
    const { role } = client.requests;
    // The menu's way back to a seat does not say how its holder first came.
    if (role !== 'stage' && table?.me != null && !readSeatKey(storage, code)?.role) keep(role);
    update();
  });
  return {
    get: layout.get,
    watch: layout.watch,
    choose(role) {
      keep(role);
      void client.setRole(role);
      update();
    },
  };
}
