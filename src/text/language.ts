import { LANGUAGES } from '../../generated/text/languages.ts';
import { store } from '../core/store.ts';

export { LANGUAGES };
export type Language = (typeof LANGUAGES)[number];

/** Only `loadLanguage` sets it, once the words are there. */
export const language = store<Language>('en');

/** A chance that was summed to a hair under 0 gets no sign. */
export const PERCENT = { style: 'percent', signDisplay: 'never' } as const;

export const percent = (share: number) => share.toLocaleString(language.get(), PERCENT);

export const listed = (items: readonly string[]) =>
  new Intl.ListFormat(language.get() === 'en' ? 'en-GB' : language.get()).format(items);

/** A page's first formatter takes longer than a frame to make, so this makes one at a moment when nothing moves. */
export const warmUpIntl = (): void => void new Intl.NumberFormat(language.get());
