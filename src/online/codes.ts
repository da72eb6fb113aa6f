export const CODE_LENGTH = 6;

/** No two look alike, and without vowels they spell no words. */
export const CODE_ALPHABET = 'BCDFHJKMNPRTVWXY234679';

/** What someone meant who typed a character that no code has. */
const LOOK_ALIKES: Readonly<Record<string, string>> = { 8: 'B', G: '6', U: 'V', Z: '2' };

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

/** Reads a table's code as people type it: in any case or width, with spaces or punctuation. Null if it is none. */
export function readCode(typed: string): string | null {
  const code = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/./g, (character) => LOOK_ALIKES[character] ?? character);
  return CODE.test(code) ? code : null;
}
