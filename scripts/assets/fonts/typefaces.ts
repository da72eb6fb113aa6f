import {
  EVERYDAY_HANGUL,
  JAPANESE_NAMES,
  KOREAN_NAMES,
  SIMPLIFIED_NAMES,
  TRADITIONAL_NAMES,
} from './name-characters.ts';

/** A font of @fontsource, in the weight that looks most like Fredoka's 600. */
export interface Typeface {
  readonly name: string;
  readonly weight: number;
  /** The package's files to cut from first. What these lack is looked for in its other files. */
  readonly subsets: readonly string[];
}

/** How one script is set. Fredoka sets every character that it has, but for those of `takes`. */
export interface Script {
  readonly typeface: Typeface;
  readonly takes?: RegExp;
  /** Characters that another typeface draws better. */
  readonly borrows?: { readonly characters: string; readonly from: Typeface };
  /** Letters that come with the first words, whether or not those use them. */
  readonly alphabet?: string;
  /** Letters that are fetched when a typed name has one. */
  readonly names?: string;
}

const between = (first: number, last: number) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

export const FREDOKA: Typeface = { name: 'fredoka', weight: 600, subsets: ['latin'] };
const NUNITO: Typeface = { name: 'nunito', weight: 800, subsets: ['latin', 'latin-ext', 'cyrillic'] };
const ZEN_MARU: Typeface = { name: 'zen-maru-gothic', weight: 900, subsets: ['japanese'] };
/** This weight has the same stroke as Huninn. */
const LIGHT_ZEN_MARU: Typeface = { ...ZEN_MARU, weight: 500 };
const KUAILE: Typeface = { name: 'zcool-kuaile', weight: 400, subsets: ['chinese-simplified'] };
const JUA: Typeface = { name: 'jua', weight: 400, subsets: ['korean'] };
/** It has the most signs, so it lends those that another font lacks. */
export const HUNINN: Typeface = { name: 'huninn', weight: 400, subsets: ['chinese-traditional'] };

const LATIN_1 = between(0x20, 0x7e) + between(0xa0, 0xff);
/** What every reader gets of Fredoka. */
export const COMMON_CHARACTERS = `${LATIN_1}Œœ‘’‚“”„‹›–—…−`;

/** Chinese and Japanese set these wide, and at the middle of the line. */
const WIDE_MARKS = /[—…]/;

/** By the codes of ISO 15924. */
const SCRIPTS: Readonly<Record<string, Script>> = {
  Cyrl: { typeface: NUNITO, alphabet: `${between(0x410, 0x44f)}Ёё`, names: `${between(0x400, 0x45f)}Ґґ` },
  Hans: {
    typeface: KUAILE,
    takes: /[—…‘’“”]/,
    names: SIMPLIFIED_NAMES,
  },
  Hant: {
    typeface: HUNINN,
    takes: WIDE_MARKS,
    // Huninn has it only in the old form, 眞.
    borrows: { characters: '真', from: LIGHT_ZEN_MARU },
    names: TRADITIONAL_NAMES,
  },
  Jpan: {
    typeface: ZEN_MARU,
    takes: WIDE_MARKS,
    names: between(0x3041, 0x3094) + between(0x30a1, 0x30fc) + JAPANESE_NAMES,
  },
  Kore: { typeface: JUA, names: KOREAN_NAMES },
};

const FREDOKA_LATIN: Script = { typeface: { ...FREDOKA, subsets: ['latin', 'latin-ext'] } };
/** For a language with letters that Fredoka lacks. Nunito then sets all of it, so that no word mixes two fonts. */
const NUNITO_LATIN: Script = {
  typeface: NUNITO,
  takes: /./,
  alphabet: COMMON_CHARACTERS,
  names: between(0x100, 0x17f),
};

const NAME_CHARACTERS = [...Object.values(SCRIPTS), NUNITO_LATIN].map(({ names }) => names).join('');

/** For a name in another script than the page's. Of `characters`, the first typeface that has one of `letters` sets it. */
export const TYPED_NAMES = [
  {
    letters: /[\p{sc=Latin}\p{sc=Cyrillic}]/u,
    typefaces: [FREDOKA_LATIN.typeface, NUNITO],
    characters: NAME_CHARACTERS,
  },
  { letters: /\p{sc=Hangul}/u, typefaces: [JUA], characters: EVERYDAY_HANGUL },
  // A name does not say which of three languages it is in, so one typeface sets as much of all three as it can.
  {
    letters: /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]/u,
    typefaces: [LIGHT_ZEN_MARU, HUNINN, KUAILE],
    characters: NAME_CHARACTERS,
  },
];

/** A script that is not listed is left to the device's own fonts. */
export function scriptOf(language: string, fitsFredoka: boolean): Script {
  const code = new Intl.Locale(language).maximize().script ?? '';
  return SCRIPTS[code] ?? (code === 'Latn' && !fitsFredoka ? NUNITO_LATIN : FREDOKA_LATIN);
}
