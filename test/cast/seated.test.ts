import { describe, expect, test } from 'vitest';
import { botLines } from '../../generated/text/banter.ts';
import { DAYLIGHT, steady } from '../../src/art/cast/rig.ts';
import { RIVAL_FACES } from '../../src/core/characters.ts';
import { range } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import { figureLighting } from '../../src/games/abra/art/daylight.ts';
import { abraLayout } from '../../src/games/abra/scene/layout.ts';
import { Banter } from '../../src/scene/banter.ts';
import { artOfPoses, Cast } from '../../src/scene/cast.ts';
import { loadLanguage } from '../../src/text/messages.ts';

const NOON = steady(DAYLIGHT);
const frameOf = (width, height) => ({ width, height, ratio: 1, safe: { x: 0, y: 0, width, height } });

describe('the characters at a table', () => {
  function seated(focus) {
    const cast = new Cast(['wizard', 'frog', 'panda', 'owl']);
    const { seats } = abraLayout(frameOf(1280, 720), 4, 0);
    cast.rest({ boxes: seats, poses: seats.map((_, seat) => ({ expression: 'calm', leans: seat === focus })), focus });
    cast.advance(0, NOON, true);
    return cast;
  }
  const featuresOf = (cast, seat) => cast.pieces().far.find(({ id }) => id === `seat:${seat}:features`);
  const looks = (cast) => [1, 2, 3].map((seat) => featuresOf(cast, seat).art.key.split(':').slice(2, 4).join(' '));

  test('look at whoever acts, who leans in', () => {
    expect(looks(seated(2))).toEqual(['calm 1', 'calm 0', 'calm -1']);
    expect(looks(seated(0))).toEqual(['calm 0', 'calm 0', 'calm 0']);
    expect(featuresOf(seated(2), 2).scaleY).toBeGreaterThan(featuresOf(seated(2), 1).scaleY);
  });

  test('come back to rest after a reaction, and then ask for no more frames', () => {
    const cast = seated(0);
    const atRest = cast.pieces().far.map(({ art, ...pose }) => [art.key, pose]);
    cast.react(1, 'caught');
    cast.advance(16, NOON, false);
    expect([looks(cast)[0], cast.isBusy]).toEqual(['caught 0', true]);
    for (const _ of range(120)) cast.advance(16, NOON, false);
    expect([cast.isBusy, cast.advance(16, NOON, false)]).toEqual([false, false]);
    expect(cast.pieces().far.map(({ art, ...pose }) => [art.key, pose])).toEqual(atRest);
  });

  test('take the same pose whichever one came before, even one with the same tilt', () => {
    const sadAfter = (before) => {
      const cast = seated(0);
      for (const expression of [before, 'sad']) {
        cast.express(1, expression);
        for (const _ of range(120)) cast.advance(16, NOON, false);
      }
      return featuresOf(cast, 1).y;
    };
    expect(sadAfter('glad')).toBe(sadAfter('calm'));
  });

  test('pass smoothly from one light to the next, and end with one set of parts', () => {
    const cast = seated(0);
    const headsAt = (hour) => {
      cast.advance(16, figureLighting(hour), false);
      return cast.pieces().far.filter(({ id }) => id.startsWith('seat:1:head'));
    };
    const [[noon], early, late, [dusk, ...more]] = [0, 0.0625, 0.1875, 0.25].map(headsAt);
    expect([early, late].map((heads) => heads.map(({ art, alpha = 1 }) => [art.key, alpha]))).toEqual(
      [0.25, 0.75].map((share) => [
        [noon.art.key, 1],
        [dusk.art.key, share],
      ]),
    );
    expect([dusk.art.key === noon.art.key, more]).toEqual([false, []]);
  });

  test('show only art that can be baked ahead, whoever they look at', () => {
    const { seats } = abraLayout(frameOf(1280, 720), 4, 0);
    const poses = seats.map(() => ({ expression: 'calm' }));
    const ahead = artOfPoses(seated(0).faces, { boxes: seats, poses }, DAYLIGHT);
    const shown = range(4).flatMap((focus) => Object.values(seated(focus).pieces()).flat());
    expect(new Set(ahead.map(({ key }) => key))).toEqual(new Set(shown.map(({ art }) => art.key)));
  });

  test.each([
    [1280, 720, 5, 150],
    [390, 780, 3, 110],
    [390, 780, 5, 80],
    [640, 360, 5, 70],
    [500, 500, 5, 70],
  ])('at %ix%i with %i players have heads of %i px or more, all on the screen', (width, height, players, least) => {
    for (const { head } of abraLayout(frameOf(width, height), players, 0).seats.slice(1)) {
      expect(head.width).toBeGreaterThanOrEqual(least);
      expect(Math.min(head.x, head.y, width - head.x - head.width)).toBeGreaterThanOrEqual(0);
    }
  });
});

describe('the bots’ lines', () => {
  test('are each one character’s own, and short, in both languages', async () => {
    for (const [language, longest] of [
      ['zh-TW', 12],
      ['en', 28],
    ]) {
      await loadLanguage(language);
      const lines = RIVAL_FACES.flatMap((face) => Object.values(botLines()[face]).flat());
      expect(new Set(lines).size).toBe(RIVAL_FACES.length * 8);
      expect(lines.filter((line) => line.length > longest)).toEqual([]);
    }
  });

  test('are never said twice in a match, nor back to back, nor by a person', () => {
    const banter = new Banter(seededRandom(1));
    const chances = range(300).map((turn) => banter.lineFor(RIVAL_FACES[turn % 2], ['bold', 'good', 'bad'][turn % 3]));
    const said = chances.filter(Boolean);
    expect([said.length, new Set(said).size]).toEqual([12, 12]);
    expect(chances.filter((line, turn) => line && chances[turn + 1])).toEqual([]);
    expect(banter.lineFor('wizard', 'win')).toBeNull();
    expect(banter.lineFor('frog', 'win')).toBe(botLines().frog.win[0]);
  });
});
