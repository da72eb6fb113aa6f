import { FREE_FACES, isPersonFace, type PersonId } from '../core/characters.ts';
import type { SeatEntry } from '../core/players.ts';
import type { GameStorage } from './storage.ts';

/** Someone who plays on this device. The name is empty until they type one. */
export interface Person {
  readonly name: string;
  readonly face: PersonId;
}

/** The people who last sat down here, in either game. The first is the device's owner. */
export function knownPeople(storage: GameStorage): Person[] {
  return storage.settings
    .get()
    .people.map(({ name, face }) => ({ name, face: isPersonFace(face) ? face : FREE_FACES[0] }));
}

export const ownPerson = (storage: GameStorage): Person => knownPeople(storage)[0] ?? { name: '', face: FREE_FACES[0] };

export function changeOwnPerson(storage: GameStorage, change: Partial<Person>): void {
  storage.settings.change({ people: [{ ...ownPerson(storage), ...change }, ...knownPeople(storage).slice(1)] });
}

/** Someone who has changed their face is still known by name, and someone with no name by face. */
const isSame = (first: Partial<SeatEntry>, second: Person) =>
  first.name ? first.name === second.name : second.name === '' && first.face === second.face;

/** Keeps a table's people in the places of those whom they replace, so that the owner stays first. */
export function rememberPeople(storage: GameStorage, seats: readonly SeatEntry[]): void {
  const known = knownPeople(storage);
  const seated = seats.flatMap(({ name, face }) => (isPersonFace(face) ? [{ name, face }] : []));
  const newcomers = seated.filter((person) => !known.some((other) => isSame(person, other)));
  const kept = known.map((other) => seated.find((person) => isSame(person, other)) ?? newcomers.shift() ?? other);
  storage.settings.change({ people: [...kept, ...newcomers] });
}

/** Gives the people's seats to those who are known here. Whoever has a seat already keeps it. */
export function withKnownPeople(storage: GameStorage, seats: readonly SeatEntry[]): SeatEntry[] {
  const known = knownPeople(storage);
  const isOf = (seat: SeatEntry, person: Person) => seat.player === 'human' && isSame(seat, person);
  const standing = known.filter((person) => !seats.some((seat) => isOf(seat, person)));
  return seats.map((seat) =>
    seat.player === 'human' ? { ...seat, ...(known.find((person) => isOf(seat, person)) ?? standing.shift()) } : seat,
  );
}
