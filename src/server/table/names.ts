import { FREE_FACES, isPersonFace } from '../../core/characters.ts';
import { characters, MAX_NAME_LENGTH, MAX_NAME_UNITS } from '../../core/players.ts';
import type { Person } from '../../protocol/table.ts';
import type { StoredSeat } from './entries.ts';
import { hasName } from './seats.ts';

const fits = (name: string) =>
  name.length <= MAX_NAME_LENGTH || (name.length <= MAX_NAME_UNITS && characters(name).length <= MAX_NAME_LENGTH);

/** Without control characters, and without the marks that would turn the text around a name. */
export function tidyName(typed: string): string | null {
  const name = typed
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
    .trim();
  const isVisible = /[^\s\p{Default_Ignorable_Code_Point}\p{M}\u2800]/u.test(name);
  return isVisible && fits(name) ? name : null;
}

/** The end of a long name gives way to its number. */
function numbered(name: string, number: number): string {
  const kept = characters(name);
  while (!fits(`${kept.join('')} ${number}`)) kept.pop();
  return `${kept.join('').trim()} ${number}`.trim();
}

/**
 * A name and a face that none of the others has: the second Sam is "Sam 2". They are stored, so they hold however the
 * seats move. Null if the name is not allowed.
 */
export function distinctPerson(wanted: Person, others: readonly StoredSeat[]): Person | null {
  const typed = tidyName(wanted.name);
  if (typed === null) return null;
  let name = typed;
  for (let number = 2; hasName(others, name); number++) name = numbered(typed, number);
  const faces = [wanted.face, ...FREE_FACES].filter(isPersonFace);
  return { name, face: faces.find((face) => others.every((other) => other.face !== face)) };
}
