import { LANGUAGES } from '../../generated/text/languages.ts';
import { store } from '../core/store.ts';

export { LANGUAGES };
export type Language = (typeof LANGUAGES)[number];

/** Only `loadLanguage` sets it, once the words are there. */
export const language = store<Language>('en');

/** A chance that was summed to a hair under 0 gets no sign. */
export const PERCENT = { style: 'percent', signDisplay: 'never' } as const;

/** Makes a formatter once for each language, since making one takes far longer than using it. */
function perLanguage<Formatter>(make: (tag: Language) => Formatter): () => Formatter {
  const made: Partial<Record<Language, Formatter>> = {};
  return () => {
    const tag = language.get();
    made[tag] ??= make(tag);
    return made[tag];
  };
}

const percentFormat = /* @__PURE__ */ perLanguage((tag) => new Intl.NumberFormat(tag, PERCENT));
const listFormat = /* @__PURE__ */ perLanguage((tag) => new Intl.ListFormat(tag === 'en' ? 'en-GB' : tag));

export const percent = (share: number) => percentFormat().format(share);

export const listed = (items: readonly string[]) => listFormat().format(items);

/** A page's first formatter takes longer than a frame to make, so this makes one at a moment when nothing moves. */
export const warmUpIntl = (): void => void percentFormat();
