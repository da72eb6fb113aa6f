import { strangerNames } from '../../../generated/text/online.ts';
import { commonText } from '../../../generated/text/page.ts';
import { hasFreeSeat } from '../../app/online/free-seat.ts';
import { strangerName } from '../../app/online/stranger-name.ts';
import { isCharacter, isPersonFace } from '../../core/characters.ts';
import { comparableName } from '../../core/players.ts';
import { shuffled } from '../../core/random.ts';
import { everyoneAt, type TableSeat, type TableState } from '../../protocol/table.ts';
import { ownPerson, type Person } from '../../storage/people.ts';
import type { GameStorage } from '../../storage/storage.ts';
import { type Profile, profilesOf } from '../../ui/profiles.ts';

/** A record's "You" stands for a person without a name, whom each page would number by their seat. */
export const isUsable = (name: string) => !['', 'you', comparableName(commonText().you)].includes(comparableName(name));

export function madeUpName(seats: readonly TableSeat[] = []): string {
  const names = shuffled(Object.values(strangerNames()), Math.random);
  return names.find((spare) => seats.every((seat) => seat.name !== spare)) ?? '';
}

/** Who this device's person was at that table, or else their own name and face, with a name made up if they have none. */
export function suggestedPerson(storage: GameStorage, table?: TableState): Person {
  const own = ownPerson(storage);
  const { name, face } = table?.formerly ?? own;
  return {
    name: isUsable(name) ? name : madeUpName(table && everyoneAt(table)),
    face: isPersonFace(face) ? face : own.face,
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

/** Of those who wait for the next match. They follow the match's own in the numbering of guesses and reactions. */
export const waitingProfiles = (table: TableState | null): Profile[] =>
  table ? tableProfiles({ ...table, seats: everyoneAt(table) }).slice(table.seats.length) : [];

/** This device's number in guesses and reactions, if it waits for the next match. */
export function waitingIndex(table: TableState | null): number | undefined {
  const index = table?.waiting.findIndex(({ id }) => id === table.me) ?? -1;
  return table && index >= 0 ? table.seats.length + index : undefined;
}

export const ownSeat = (table: TableState) => everyoneAt(table).find(({ id }) => id === table.me);

/** Why someone without a seat cannot take one, if they cannot. */
export function obstacleAt(table: TableState): 'removed' | 'locked' | 'full' | null {
  if (table.unseated === 'removed') return 'removed';
  if (table.isLocked && table.unseated === null) return 'locked';
  return hasFreeSeat(table) ? null : 'full';
}

export const maySit = (table: TableState) => table.me === null && obstacleAt(table) === null;

export const mayHost = ({ me, host, deputy }: TableState) => me !== null && (me === host || me === deputy);

export const mayArrange = (table: TableState) => mayHost(table) && table.kind === 'friends' && table.phase === 'lobby';

/** A public table has no host, so anyone seated there may call the next match. */
export const mayRematch = (table: TableState) => (table.host === null ? table.me !== null : mayHost(table));

export const mayEndMatch = (table: TableState) =>
  mayHost(table) && table.kind === 'friends' && table.phase === 'playing';
