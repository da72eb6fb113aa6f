import { characters } from '../core/players.ts';

// A name may be any text, and must keep to its own place in every line that it is put in.

const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** No script puts more than two accents, or four marks of any kind, on one letter. */
const EXTRA_ACCENTS = /(\p{Script=Inherited}{2})\p{Script=Inherited}+/gu;
const EXTRA_MARKS = /((?:\p{Cf}*\p{M}){4})(?:\p{Cf}*\p{M})+/gu;
/** Letters that change shape with their neighbours, so that a word cannot be set in parts. */
const JOINED_LETTERS = /[\p{Script=Arabic}\p{Script=Syriac}\p{Script=Nko}\p{Script=Adlam}\p{Script=Mongolian}]/u;
/** How many characters a shortened name keeps, from the first that tells it from a like one. */
const KEPT = 3;

/** A text without the marks that set its direction, as a screen reader or a comparison needs it. */
export const plain = (text: string) => text.replace(DIRECTION_CONTROLS, '');

/** A typed name without what would reach into the lines above and below it, or turn the words after it round. */
export const contained = (name: string) => plain(name).replace(EXTRA_ACCENTS, '$1').replace(EXTRA_MARKS, '$1');

/** Wraps a right-to-left name in Unicode's isolates, so that it cannot change places with the words beside it. */
export const isolated = (name: string) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

/** Whether an isolated name has other words after it, as in a stand-in's name. */
export const leadsPhrase = (name: string) => /\u2069./.test(name);

/** A name's start, the part at `differsAt` that must stay however short it is cut, and its end. Null if it has no such parts. */
export function partsOf(name: string, differsAt: number): string[] | null {
  const letters = characters(name);
  const space = letters.indexOf(' ', differsAt + 1);
  const wordEnd = space < 0 ? letters.length : space;
  const [from, to] = JOINED_LETTERS.test(name)
    ? [letters.lastIndexOf(' ', differsAt), wordEnd]
    : [differsAt, Math.min(wordEnd, differsAt + KEPT)];
  if (from < 0) return null;
  return [letters.slice(0, from), letters.slice(from, to), letters.slice(to)].map((part) => part.join(''));
}
