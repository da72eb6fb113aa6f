import subsetFont from 'subset-font';

function findTable(sfnt: Buffer, tag: string): Buffer {
  for (let table = 0; table < sfnt.readUInt16BE(4); table++) {
    const entry = 12 + 16 * table;
    if (sfnt.toString('latin1', entry, entry + 4) === tag) return sfnt.subarray(sfnt.readUInt32BE(entry + 8));
  }
  throw new Error(`The font has no "${tag}" table.`);
}

/** The first and last code point of each run in one subtable of a character map. */
function runsOf(subtable: Buffer): [number, number][] {
  const format = subtable.readUInt16BE(0);
  if (format === 4) {
    const count = subtable.readUInt16BE(6) / 2;
    return Array.from({ length: count }, (_, run) => [
      subtable.readUInt16BE(16 + 2 * (count + run)),
      subtable.readUInt16BE(14 + 2 * run),
    ]);
  }
  if (format !== 12) return [];
  return Array.from({ length: subtable.readUInt32BE(12) }, (_, run) => [
    subtable.readUInt32BE(16 + 12 * run),
    subtable.readUInt32BE(20 + 12 * run),
  ]);
}

/** Those of the characters that a font can really draw. A font package's own list promises more than it has. */
export async function drawableIn(font: Buffer, characters: readonly string[]): Promise<string[]> {
  if (characters.length === 0) return [];
  // The space keeps the character map from being dropped as empty.
  const map = findTable(await subsetFont(font, ` ${characters.join('')}`, { targetFormat: 'sfnt' }), 'cmap');
  const runs = Array.from({ length: map.readUInt16BE(2) }, (_, index) =>
    runsOf(map.subarray(map.readUInt32BE(8 + 8 * index))),
  ).flat();
  return characters.filter((character) => {
    const code = character.codePointAt(0) ?? 0;
    return runs.some(([first, last]) => first <= code && code <= last);
  });
}
