import compile from 'icu-minify/compile';
import { argumentsOf } from './arguments.ts';
import type { Line } from './read.ts';

const RUNTIME = '../../src/text/messages.ts';

/** How to write a tree of lines, as values or as types. */
interface Syntax {
  leaf(line: Line): string;
  list(items: readonly string[]): string;
  object(fields: readonly string[]): string;
}

const partsAt = (lines: readonly Line[], depth: number) => [...new Set(lines.map(({ key }) => key.split('.')[depth]))];

/** A key's dots nest its line, and numbered keys make a list. */
function nested(lines: readonly Line[], syntax: Syntax, depth = 0): string {
  const [first] = lines;
  const parts = partsAt(lines, depth);
  if (first && parts.includes(undefined)) {
    if (lines.length > 1) throw new Error(`Two messages share the key ${first.key.split('.', depth).join('.')}.`);
    return syntax.leaf(first);
  }
  const below = (part?: string) => lines.filter(({ key }) => key.split('.')[depth] === part);
  const items = parts.map((part) => nested(below(part), syntax, depth + 1));
  return parts[0] === '1'
    ? syntax.list(items)
    : syntax.object(items.map((item, index) => `${JSON.stringify(parts[index])}: ${item}`));
}

function typeOf({ message }: Line): string {
  const values = [...argumentsOf(message)].map(([name, type]) => `${name}: ${type}`);
  return values.length > 0 ? `(values: { ${values.join('; ')} }) => string` : 'string';
}

/** The module that the code imports: a typed accessor for each section, and no words. */
export function accessorModule(name: string, english: readonly Line[]): string {
  const type = nested(english, {
    leaf: typeOf,
    list: (items) => `readonly (${items[0]})[]`,
    object: (fields) => `{\n${fields.map((field) => `readonly ${field};\n`).join('')}}`,
  });
  return [
    `import { messageFile } from '${RUNTIME}';`,
    `const sections = messageFile<${type}>('${name}');`,
    ...partsAt(english, 0).map((section) => `export const ${section} = () => sections().${section};`),
  ].join('\n');
}

/** One language's words. A line that has fallen back keeps the plural rules of English. */
export function languageModule(lines: readonly Line[]): string {
  const languages = [...new Set(lines.map(({ language }) => language))];
  const value = nested(lines, {
    leaf({ message, language, takesArguments }) {
      const compiled = JSON.stringify(compile(message));
      return takesArguments ? `format${languages.indexOf(language)}(${compiled})` : compiled;
    },
    list: (items) => `[${items.join(', ')}]`,
    object: (fields) => `{\n${fields.join(',\n')}\n}`,
  });
  return [
    `import type { FormatterFor } from '${RUNTIME}';`,
    'export default (formatterFor: FormatterFor) => {',
    ...languages.map((language, index) => `const format${index} = formatterFor('${language}');`),
    `return ${value};`,
    '};',
  ].join('\n');
}

/** Exports an object that holds, under each key, a function that imports that key's module. */
export function importsOf(name: string, modules: readonly (readonly [key: string, file: string])[]): string {
  return `export const ${name} = {\n${modules.map(([key, file]) => `'${key}': () => import('./${file}'),\n`).join('')}};`;
}
