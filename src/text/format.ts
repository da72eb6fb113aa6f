import format, { type CompiledMessage, type FormatOptions, type FormatValues } from 'icu-minify/format';
import { type Language, PERCENT } from './language.ts';

const OPTIONS: FormatOptions = {
  formats: { number: { percent: PERCENT, integer: {} } },
  formatters: {
    getDateTimeFormat: (locale, options) => new Intl.DateTimeFormat(locale, options),
    // Most numbers name a move, a line or a seed, so only those with a style have their thousands set apart.
    getNumberFormat: (locale, options = { useGrouping: false }) => new Intl.NumberFormat(locale, options),
    getPluralRules: (locale, options) => new Intl.PluralRules(locale, options),
  },
};

/** The tag `<spaced>` is for Chinese, where an argument that starts with a digit stands apart from what is before it. */
const spaced = (parts: string[]) => parts.join('').replace(/^\d/, ' $&');

/** Makes compiled ICU messages of one language into functions of their arguments. */
export const formatterFor = (locale: Language) => (message: CompiledMessage) => (values: FormatValues<string>) =>
  String(format(message, locale, { ...values, spaced }, OPTIONS));
