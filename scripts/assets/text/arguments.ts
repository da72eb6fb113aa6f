import { type MessageFormatElement, parse, type SelectElement, TYPE } from '@formatjs/icu-messageformat-parser';

/** What `src/text/format.ts` supplies. */
const TAGS = ['spaced'];
const NUMBER_STYLES = ['percent', 'integer'];

/** A select whose `other` is empty names all of its cases. */
function typeOfSelect({ value: name, options: { other, ...cases } }: SelectElement): string {
  if (/^(is|has)[A-Z]/.test(name)) return 'boolean';
  return other?.value.length ? 'string' : `'${Object.keys(cases).join("' | '")}'`;
}

function usesIn(elements: readonly MessageFormatElement[]): [name: string, type: string][] {
  return elements.flatMap((element): [string, string][] => {
    switch (element.type) {
      case TYPE.literal:
      case TYPE.pound:
        return [];
      case TYPE.argument:
        return [[element.value, 'string']];
      case TYPE.number:
        if (typeof element.style === 'string' && !NUMBER_STYLES.includes(element.style)) break;
        return [[element.value, 'number']];
      case TYPE.plural:
      case TYPE.select: {
        const type = element.type === TYPE.plural ? 'number' : typeOfSelect(element);
        return [[element.value, type], ...Object.values(element.options).flatMap(({ value }) => usesIn(value))];
      }
      case TYPE.tag:
        if (!TAGS.includes(element.value)) break;
        return usesIn(element.children);
    }
    throw new Error(`"${element.value}" has a form that the game does not support`);
  });
}

/**
 * The arguments of an ICU message, with their TypeScript types. A plural or a number takes a number, and a select on
 * `isThis` or `hasThat` takes a boolean. Throws if the message is malformed.
 */
export function argumentsOf(message: string): Map<string, string> {
  const types = new Map<string, string>();
  for (const [name, type] of usesIn(parse(message))) {
    if (type !== 'string' || !types.has(name)) types.set(name, type);
  }
  return types;
}

/** What a translation asks for that its English is not given. It may leave arguments out. */
export function wrongArguments(english: string, translation: string): string[] {
  const given = argumentsOf(english);
  const fits = (name: string, type: string) => given.get(name) === type || (type === 'string' && given.has(name));
  return [...argumentsOf(translation)].flatMap(([name, type]) => (fits(name, type) ? [] : [name]));
}
