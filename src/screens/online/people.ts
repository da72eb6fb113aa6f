import { FREE_FACES, isCharacter, type PersonId } from '../../core/characters.ts';
import { shuffled } from '../../core/random.ts';
import type { TableSeat, TableState } from '../../online/table.ts';
import { ownPerson, type Person } from '../../storage/people.ts';
import { strangerName, strangerNames } from '../../text/en/strangers.ts';
import { type Profile, profilesOf } from '../../ui/profiles.ts';

/** This device's own name and face, with a name made up if it has none, and another face if that one is taken. */
export function suggestedPerson(seats: readonly TableSeat[] = []): Person {
  const { name, face } = ownPerson();
  const names = shuffled(Object.values(strangerNames()), Math.random);
  const faces: PersonId[] = [face, ...FREE_FACES];
  return {
    name: name || (names.find((spare) => seats.every((seat) => seat.name !== spare)) ?? ''),
    face: faces.find((spare) => seats.every((seat) => seat.face !== spare)) ?? face,
  };
}

export function tableProfiles({ seats, kind }: TableState): Profile[] {
  return profilesOf(
    seats.map(({ name, player, face }) => ({
      name: kind === 'public' ? strangerName(name) : name,
      player,
      ...(isCharacter(face) && { face }),
    })),
  );
}

export const ownSeat = ({ seats, me }: TableState) => seats.find(({ id }) => id === me);

export const isHost = ({ me, host }: TableState) => me !== null && me === host;

/** A public table has no host, so anyone seated there may call the next match. */
export const mayRematch = (table: TableState) => (table.host === null ? table.me !== null : isHost(table));
