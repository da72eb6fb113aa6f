/** The family of whichever fonts the reader's language needs beside Fredoka. `base.css` names it too. */
export const LANGUAGE_FONT = 'OwnScript';

export const fontOfSize = (size: number): string => `600 ${size}px ${LANGUAGE_FONT}, Fredoka, sans-serif`;

/** Those that canvases have been given, so that a font that arrives later repaints them only if it has one. */
export const writtenCharacters = new Set<string>();

/** The `unicode-range` of a font that has just these characters. */
export const unicodeRangeOf = (characters: Iterable<string>): string =>
  Array.from(characters, (character) => `U+${character.codePointAt(0)?.toString(16)}`).join();
