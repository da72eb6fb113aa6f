import { type MessageFormatElement, type PluralElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';

/** The game counts in small whole numbers, so it needs no form for fractions or millions. */
const COUNTS = Array.from({ length: 200 }, (_, count) => count);

function pluralsIn(elements: readonly MessageFormatElement[]): PluralElement[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.tag) return pluralsIn(element.children);
    if (element.type !== TYPE.plural && element.type !== TYPE.select) return [];
    const inner = Object.values(element.options).flatMap(({ value }) => pluralsIn(value));
    return element.type === TYPE.plural ? [element, ...inner] : inner;
  });
}

/** A plural that only sets some numbers apart, as `=0` does, has no words that change with the number. */
const inflects = ({ options }: PluralElement) => Object.keys(options).some((form) => !/^(=|other$)/.test(form));

/** Turkish has two forms, and yet a noun after a number keeps one. */
function nounsFollowNumbers(language: string): boolean {
  const { format } = new Intl.NumberFormat(language, { style: 'unit', unit: 'day', unitDisplay: 'long' });
  return format(1).replace('1', '5') !== format(5);
}

/** The forms that the language has and a translation's plurals lack. */
export function missingPluralForms(english: string, translation: string, language: string): string[] {
  if (!/plural|selectordinal/.test(translation)) return [];
  const inflected = nounsFollowNumbers(language) ? pluralsIn(parse(english)).filter(inflects) : [];
  const missing = pluralsIn(parse(translation))
    .filter((plural) => inflects(plural) || inflected.some(({ value }) => value === plural.value))
    .flatMap(({ options, pluralType }) => {
      const rules = new Intl.PluralRules(language, { type: pluralType });
      const forms = COUNTS.filter((count) => !options[`=${count}`]).map((count) => rules.select(count));
      return forms.filter((form) => !options[form]);
    });
  return [...new Set(missing)];
}
