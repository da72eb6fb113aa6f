export const CODE_LENGTH = 6;

/** No two look alike, and without vowels they spell no words. */
export const CODE_ALPHABET = 'BCDFHJKMNPRTVWXY234679';

/** What someone meant who typed a character that no code has. */
const LOOK_ALIKES: Readonly<Record<string, string>> = { 8: 'B', G: '6', U: 'V', Z: '2' };

/** A pass moves a seat to another browser. It follows the table's code, as in `BV26KX-HJ4M7R-C9TWDN`. */
export const PASS_LENGTH = 2 * CODE_LENGTH;
export const PASS_MINUTES = 10;

/** Reads characters as people type them: in any case or width, with spaces or punctuation. */
function readCharacters(typed: string, length: number): string | null {
  const characters = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/./g, (character) => LOOK_ALIKES[character] ?? character);
  return new RegExp(`^[${CODE_ALPHABET}]{${length}}$`).test(characters) ? characters : null;
}

/** Null if it is no table's code. */
export const readCode = (typed: string): string | null => readCharacters(typed, CODE_LENGTH);

/** Null unless it is a table's code with a pass after it. */
export function readSeatCode(typed: string): { code: string; pass: string } | null {
  const whole = readCharacters(typed, CODE_LENGTH + PASS_LENGTH);
  return whole === null ? null : { code: whole.slice(0, CODE_LENGTH), pass: whole.slice(CODE_LENGTH) };
}

export const writeSeatCode = (code: string, pass: string): string =>
  [code, pass.slice(0, CODE_LENGTH), pass.slice(CODE_LENGTH)].join('-');

export const newPass = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(PASS_LENGTH)), (n) => CODE_ALPHABET[n % CODE_ALPHABET.length]).join(
    '',
  );
