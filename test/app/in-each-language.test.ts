import { afterEach, describe, expect, test, vi } from 'vitest';
import { screenText } from '../../generated/text/page.ts';
import { resultsText } from '../../generated/text/screens.ts';
import { dailyRecord } from '../../src/app/daily.ts';
import { evenMatchSave } from '../../src/app/even-match.ts';
import { journeySave } from '../../src/app/journey.ts';
import { challengeLink, replayLink } from '../../src/app/links.ts';
import { defaultSeats } from '../../src/app/tables.ts';
import { siteAddress } from '../../src/browser/site-address.ts';
import { newRecord } from '../../src/core/record.ts';
import { firstWeekday } from '../../src/screens/progress/first-weekday.ts';
import { LANGUAGES } from '../../src/text/language.ts';
import { loadLanguage } from '../../src/text/messages.ts';
import { openTab } from './open-tab.ts';

afterEach(() => {
  vi.unstubAllGlobals();
  return loadLanguage('en');
});

describe.each(['knows', 'does not know'])('in a browser that %s the weeks', (kind) => {
  class WithoutWeeks extends Intl.Locale {
    getWeekInfo = undefined;
    weekInfo = undefined;
  }

  test.each([
    [1, ['de', 'es', 'fr', 'it', 'ru', 'tr', 'zh-CN'], []],
    [7, ['en', 'ja', 'ko', 'pt-BR', 'zh-TW'], []],
    [1, ['en', 'de'], ['ja-JP', 'en-GB']],
    [7, ['es'], ['es-MX']],
    [7, ['en'], ['en-US@posix']],
  ])('a calendar starts on day %i in %j, given the tags %j', (day, languages, tags) => {
    if (kind !== 'knows') vi.stubGlobal('Intl', { Locale: WithoutWeeks });
    expect(languages.map((language) => firstWeekday(language, tags))).toEqual(languages.map(() => day));
  });
});

test('a shared link is the same whichever language its sharer reads', async () => {
  async function linksIn(language) {
    await loadLanguage(language);
    vi.stubGlobal('location', new URL(`https://example.test/games/?lang=${language}`));
    const tab = openTab();
    const records = [
      journeySave(tab, 'abra', 12).record,
      evenMatchSave(tab, 'zoo').record,
      dailyRecord(tab, 'zoo', '2027-01-05'),
      newRecord('zoo', defaultSeats(['human', 'human', 'master']), 1),
    ];
    return records.flatMap((record) =>
      [replayLink, challengeLink].map((link) => link(siteAddress(), { ...record, seed: 1 })),
    );
  }
  const english = await linksIn('en');
  for (const language of LANGUAGES) expect(await linksIn(language), language).toEqual(english);
});

test.each([
  ['en', '1 more item'],
  ['de', '1 weiterer Eintrag'],
  ['fr', '1 autre gain'],
  ['pt-BR', 'mais 1 item'],
  ['ru', 'ещё 1 итог'],
  ['tr', '1 yenilik daha'],
])('in %s the count of other rewards has a noun, so that it is not read as stars', async (language, words) => {
  await loadLanguage(language);
  expect(resultsText().moreRewards({ count: 1 })).toBe(words);
});

test('the daily deal is offered as one try', () => {
  for (const line of [screenText().oneTry, screenText().more.daily]) expect(line).toMatch(/one try/i);
});
