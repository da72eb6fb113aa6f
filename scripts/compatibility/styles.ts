import { browsersWithout } from './support.ts';

/** A browser without these ignores them, and loses nothing that the game needs. */
const HARMLESS = [
  'cursor',
  'resize',
  'overscroll-behavior',
  'text-wrap',
  'text-autospace',
  'hyphens',
  'hyphenate-limit-chars',
  'scrollbar-width',
  'scrollbar-color',
  'scrollbar-gutter',
  'forced-color-adjust',
];

/** Each kind of name in a style sheet, and where MDN's data keeps it. */
const KINDS: readonly (readonly [pattern: RegExp, paths: (name: string) => string[][]])[] = [
  [/(?<=[{;]\s*)[a-z][a-z-]*(?=\s*:\s)/g, (name) => [['properties', name]]],
  [/(?<=:)[a-z][a-z-]*/g, (name) => [['selectors', name]]],
  [/(?<=@)[a-z-]+/g, (name) => [['at-rules', name]]],
  [
    /(?<![:\w-])[a-z][a-z-]*(?=\()/g,
    (name) => [
      ['types', name],
      ['types', 'color', name],
    ],
  ],
  [/(?<=\d)[dsl]v(?:[whib]|min|max)\b/g, () => [['types', 'length', 'viewport_percentage_units_dynamic']]],
  [/(?<=\d)cq(?:[whib]|min|max)\b/g, () => [['types', 'length', 'container_query_length_units']]],
];

/** What a style sheet uses that one of the oldest browsers lacks. Newer syntax is no fault: the build rewrites it. */
export function tooNewInStyles(source: string): string[] {
  const css = source.replace(/\/\*.*?\*\//gs, '');
  const faults = KINDS.flatMap(([pattern, paths]) =>
    [...css.matchAll(pattern)].flatMap(([name]) => {
      const lacking = HARMLESS.includes(name) ? [] : paths(name).flatMap((path) => browsersWithout('css', ...path));
      return lacking.length > 0 ? [`"${name}" is missing in ${lacking.join(', ')}`] : [];
    }),
  );
  return [...new Set(faults)];
}
