import { FREE_FACES, isPersonFace, type PersonId } from '../core/characters.ts';
import { changeSettings, settings } from './settings.ts';

/** Someone who plays on this device. The name is empty until they type one. */
export interface Person {
  readonly name: string;
  readonly face: PersonId;
}

/** The people who last sat down here, in either game. The first is the device's owner. */
export function knownPeople(): Person[] {
  return settings.get().people.map(({ name, face }) => ({ name, face: isPersonFace(face) ? face : FREE_FACES[0] }));
}

/** Keeps these people first, and after them those who sat out this time. */
export function rememberPeople(people: readonly Person[]): void {
  const absent = knownPeople()
    .slice(people.length)
    .filter(({ name }) => !people.some((person) => person.name === name));
  changeSettings({ people: [...people, ...absent].map(({ name, face }) => ({ name, face })) });
}

export const ownPerson = (): Person => knownPeople()[0] ?? { name: '', face: FREE_FACES[0] };

export function changeOwnPerson(change: Partial<Person>): void {
  rememberPeople([{ ...ownPerson(), ...change }]);
}
