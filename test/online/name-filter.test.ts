import { expect, test } from 'vitest';
import { strangerNames } from '../../generated/text/online.ts';
import { botNames } from '../../generated/text/page.ts';
import { hostTable } from '../../src/online/client.ts';
import { isAbusive } from '../../src/server/name-filter.ts';
import { LANGUAGES } from '../../src/text/language.ts';
import { gather, namesAt, open, serve } from './helpers.ts';
import { ABUSIVE_NAMES, REAL_NAMES } from './sample-names.ts';

test('real names pass, whatever letters they hold', () => {
  expect([REAL_NAMES.length > 250, REAL_NAMES.filter(isAbusive)]).toEqual([true, []]);
});

test.each(LANGUAGES)('the cast’s names pass, and those that the game makes up, in %s', async (language) => {
  const wordsOf = async (file) => (await import(`../../generated/text/${file}.${language}.ts`)).default(() => String);
  const names = Object.values({ ...(await wordsOf('page')).botNames, ...(await wordsOf('online')).strangerNames });
  expect(names).toHaveLength(Object.keys({ ...botNames(), ...strangerNames() }).length);
  expect(names.filter(isAbusive)).toEqual([]);
});

test('abuse is found, also behind characters that nobody would see', () => {
  const hidden = ['fu\u200bck', 'sh\u0000it', 'cu\u202ent'];
  expect([...ABUSIVE_NAMES, ...hidden].filter((name) => !isAbusive(name))).toEqual([]);
});

test('the server refuses an abusive name wherever one is given, stores nothing of it, and takes a better one', async () => {
  const { url, entries } = await serve();
  const rude = { name: 'Sh1thead' };
  await expect(hostTable(url, 'zoo', rude)).rejects.toMatchObject({ code: 'rude-name' });
  const { code, clients } = await gather(url, 'zoo', ['Dick']);
  const guest = await open(url, code);
  expect([await guest.sit(rude), await clients[0].rename(rude)]).toEqual(['rude-name', 'rude-name']);
  expect([await guest.sit({ name: 'Mr\tshit' }), await guest.sit({ name: 'shit '.repeat(9) })]).toEqual([
    'rude-name',
    'bad-name',
  ]);
  expect([await guest.sit({ name: 'Shital' }), namesAt(guest)]).toEqual([null, ['Dick', 'Shital']]);
  expect(JSON.stringify(await entries(code))).not.toContain(rude.name);
});

test('a host can switch the filter off', async () => {
  const { url } = await serve({ hasNameFilter: false });
  expect(namesAt((await gather(url, 'zoo', ['Sh1thead'])).clients[0])).toEqual(['Sh1thead']);
});
