import format, { type CompiledMessage, type FormatOptions, type FormatValues } from 'icu-minify/format';
import { type Language, PERCENT } from './language.ts';

/** Makes each formatter once, since making one takes far longer than using it. */
function kept<Options, Formatter>(make: (options?: Options) => Formatter) {
  const made = new Map<string, Formatter>();
  return (_locale: unknown, options?: Options): Formatter => {
    const key = JSON.stringify(options ?? null);
    const formatter = made.get(key) ?? make(options);
    made.set(key, formatter);
    return formatter;
  };
}

const optionsFor = (locale: Language): FormatOptions => ({
  formats: { number: { percent: PERCENT, integer: {} } },
  formatters: {
    getDateTimeFormat: kept((options) => new Intl.DateTimeFormat(locale, options)),
    // Most numbers name a move, a line or a seed, so only those with a style have their thousands set apart.
    getNumberFormat: kept((options) => new Intl.NumberFormat(locale, options ?? { useGrouping: false })),
    getPluralRules: kept((options) => new Intl.PluralRules(locale, options)),
  },
});

/** The tag `<spaced>` is for Chinese, where an argument that starts with a digit stands apart from what is before it. */
const spaced = (parts: string[]) => parts.join('').replace(/^\d/, ' $&');

/** Makes compiled ICU messages of one language into functions of their arguments. */
export function formatterFor(locale: Language) {
  const options = optionsFor(locale);
  return (message: CompiledMessage) => (values: FormatValues<string>) =>
    String(format(message, locale, { ...values, spaced }, options));
}
