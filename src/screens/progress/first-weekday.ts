import type { Language } from '../../text/language.ts';
import { nearestOf } from '../../text/nearest.ts';

/** Browsers have it under either name, or not at all. */
interface WithWeek {
  readonly weekInfo?: { readonly firstDay: number };
  getWeekInfo?(): { readonly firstDay: number };
}

const [MONDAY, SUNDAY] = [1, 7];
/** For a browser that cannot say: the larger regions of our languages where a week starts on Sunday. */
const SUNDAY_REGIONS = 'BR CA CO HK IN JP KR MO MX PE PH PT SG TW US VE ZA'.split(' ');

function localeOf(language: Language, browserTags: readonly string[]): Intl.Locale & WithWeek {
  try {
    return new Intl.Locale(browserTags.find((tag) => nearestOf([language], [tag])) ?? language);
  } catch {
    // A browser may give a malformed tag, such as `en-US@posix`.
    return new Intl.Locale(language);
  }
}

/** From Monday, 1, to Sunday, 7. The browser's own tag for the reader's language may name their region. */
export function firstWeekday(language: Language, browserTags: readonly string[]): number {
  const locale = localeOf(language, browserTags);
  const week = locale.getWeekInfo?.() ?? locale.weekInfo;
  return week?.firstDay ?? (SUNDAY_REGIONS.includes(locale.maximize().region ?? '') ? SUNDAY : MONDAY);
}
