import { inflateSync } from 'fflate';
import { afterEach, describe, expect, test } from 'vitest';
import { challengeLink, replayLink } from '../../src/app/links.ts';
import { openMatch } from '../../src/core/match.ts';
import { houseRules } from '../../src/core/options.ts';
import { awardsOf } from '../../src/games/abra/awards.ts';
import { effectOf as abraEffect, pileFacts } from '../../src/games/abra/describe.ts';
import { examsOf } from '../../src/games/abra/journey/exams.ts';
import { riskOfDraw } from '../../src/games/abra/scene/timing.ts';
import { explainEnd } from '../../src/games/abra/summary.ts';
import { houseRulesOf, rulesInForce, rulesOnOffer } from '../../src/games/house-rules.ts';
import { GAMES as REGISTRY } from '../../src/games/registry.ts';
import { describeEvent, explainCount, readTable, effectOf as zooEffect } from '../../src/games/zoo/describe.ts';
import { unclaimedCard } from '../../src/games/zoo/scene/pieces.ts';
import { LANGUAGES } from '../../src/text/language.ts';
import { loadLanguage } from '../../src/text/messages.ts';
import { profilesOf } from '../../src/ui/profiles.ts';
import { finished, GAMES, recordOf, turnWhere } from '../browser/helpers/records.ts';
import { sit } from '../charts/sit.ts';

const under = (game, options, rest = {}) => recordOf(game, ['human', 'easy'], { format: 2, options, ...rest });
const matchOf = (record) => openMatch(REGISTRY[record.game].engine, record);
const profiles = profilesOf(under('abra').seats);

afterEach(() => loadLanguage('en'));

describe.each(GAMES)('the house rules of %s', (game) => {
  test.each(LANGUAGES)('each have a name and a sentence of their own in %s', async (language) => {
    await loadLanguage(language);
    const words = rulesOnOffer(game).flatMap(({ name, sentence }) => [name, sentence]);
    expect(new Set(words.filter((line) => typeof line === 'string' && line)).size).toBe(words.length);
    expect(rulesInForce(game)).toEqual([]);
  });

  test('have sets that the engine takes, and that links keep', () => {
    for (const { options } of houseRulesOf(game).sets()) {
      expect(houseRules(REGISTRY[game].engine.options, options)).toEqual(options);
      for (const link of [challengeLink, replayLink]) {
        const packed = Buffer.from(link('', under(game, options)).split('.')[1], 'base64url');
        expect(JSON.parse(Buffer.from(inflateSync(packed)))).toMatchObject({ format: 2, options });
      }
    }
  });
});

describe('at Abra’s table', () => {
  test.each(['day', 'night'])('a sky that is always %s never turns', async (sky) => {
    const { playOut, seen } = sit(under('abra', { sky }));
    const { activity, shown } = await playOut();
    expect([activity, shown.view.exam > 1]).toEqual(['over', true]);
    expect(new Set(seen.map(({ shown }) => shown.states.sky))).toEqual(new Set([sky]));
  });

  test('an open top is no secret, no suspense and no luck', () => {
    const start = under('abra', { openTops: true });
    const { record, move, view } = turnWhere(
      start,
      ({ move, after, view }) => move.startsWith('draw') && after.apprentices[view.seat].failure,
    );
    const pile = move.split(' ')[1];
    expect(riskOfDraw(matchOf(record).view(null), { seat: view.seat, pile, byPotion: false })).toBe(0);
    expect(pileFacts(view, view.seat, pile, true)[1]).toMatch(/^On top, face up/);
    const awards = awardsOf(matchOf(finished(record)).view(null), [0, 1]);
    expect(awards.map(({ title }) => title)).toEqual(['Best exam']);
  });

  test('a lucky cat is one cat, worth 3 points', () => {
    const options = { luckyCats: true, goal: 22 };
    const history = [{ marks: [{ diploma: 8, cats: 3, feather: 0, total: 11 }] }];
    const view = { options, history, scores: [24], winners: [0] };
    expect(explainEnd({ view }, profiles)).toBe('Diploma 8 and a cat took you past 22.');
    expect(examsOf({ seat: 0, view, events: [{ type: 'dealt' }] })[0].cats).toBe(1);
    expect(abraEffect('cat1', options)).toMatch(/^3 points each/);
  });
});

describe('at Zoo’s table', () => {
  test('a card that lies face up is told to everyone, and no other', () => {
    const moves = ['draw', 'claim 1 fox', 'draw'];
    const { beats } = matchOf(under('zoo', { openFirst: true }, { moves }));
    const [open, hidden] = [beats[1][0], beats[3][0]];
    expect(describeEvent(open.event, profiles)).toMatch(/^A card lies face up: /);
    expect(hidden.event).toEqual({ type: 'cardAdded', seat: 1, from: 'deck' });
    const view = open.viewFor(1);
    expect(readTable({ view, log: [] }, profiles).join('\n')).toMatch(/^Seen in the pile: /m);
    expect(unclaimedCard(view)).toBeNull();
  });

  test('wild mice are explained as wilds', () => {
    const options = { wildMice: true };
    expect(zooEffect('mouse1', options)).toBe(zooEffect('wild2', options));
    expect(explainCount(['mouse1', 'lion2'], 'lion', options)).toEqual(['Mice count as lions.']);
    expect(explainCount(['mouse1', 'lion2'], 'mouse', options)).toEqual([]);
  });
});
