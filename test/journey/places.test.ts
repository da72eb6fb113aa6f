import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { stageOf } from '../../src/art/backdrop.ts';
import { CREAM, channelOf } from '../../src/art/brush.ts';
import { standingIn } from '../../src/art/scenery/land.ts';
import { lit } from '../../src/art/scenery/light.ts';
import { clothIn } from '../../src/art/scenery/table.ts';
import { GAME_IDS } from '../../src/core/rules.ts';
import { LIGHTS } from '../../src/games/abra/art/daylight.ts';
import { PAGES } from '../../src/games/pages.ts';
import { backdropOf } from '../../src/games/places.ts';

const CHANNELS = [0, 1, 2];
const VISTAS = [
  { width: 320, height: 568, horizon: 170 },
  { width: 836, height: 470, horizon: 120 },
  { width: 1920, height: 1080, horizon: 460 },
];

/** As WCAG defines it. */
function luminanceOf(colour) {
  const [red, green, blue] = CHANNELS.map((channel) => {
    const value = channelOf(colour, channel) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const contrastOf = (light, dark) => (luminanceOf(light) + 0.05) / (luminanceOf(dark) + 0.05);
const gapBetween = (first, second) =>
  Math.hypot(...CHANNELS.map((channel) => channelOf(first, channel) - channelOf(second, channel)));
const clothsOf = ({ table, lights }) => lights.map((light) => clothIn(table, light));

async function placesOf(game) {
  const names = readdirSync(`src/games/${game}/places`).flatMap((file) => /^(.+)\.ts$/.exec(file)?.[1] ?? []);
  return Promise.all(names.map(async (place) => ({ ...(await backdropOf(game, place)), place })));
}

const GAMES = await Promise.all(GAME_IDS.map(async (game) => ({ game, places: await placesOf(game) })));

describe.each(GAMES)('the places of $game', ({ game, places }) => {
  const wanted = [...PAGES[game].journey, ...PAGES[game].sideTables].map(({ place }) => place);
  const usual = places.find(({ place }) => place === wanted[0]);

  test('every table has one of its own', () => {
    expect(places.map(({ place }) => place)).toEqual(expect.arrayContaining(wanted));
    expect(new Set(wanted).size).toBe(wanted.length);
  });

  test('no two are alike in their name, their cloth or all their props', () => {
    const propsOf = ({ layers }) =>
      layers.flatMap((layer) => standingIn(stageOf(VISTAS[0]), layer)).map(({ prop }) => prop);
    for (const one of places) {
      const others = places.filter((other) => other !== one);
      const twins = others.filter(
        ({ name, table }) => name === one.name || gapBetween(table.cloth[0], one.table.cloth[0]) < 20,
      );
      expect(
        twins.map(({ place }) => place),
        `like ${one.place}`,
      ).toEqual([]);
      const elsewhere = new Set(others.flatMap(propsOf));
      expect(
        propsOf(one).some((prop) => !elsewhere.has(prop)),
        `${one.place} has a prop of its own`,
      ).toBe(true);
    }
  });

  test('pale text and cards stand out from every cloth, and dark plates too, as well as at the first table', () => {
    const palest = (place) =>
      Math.min(
        ...clothsOf(place)
          .flat()
          .map((cloth) => contrastOf(CREAM, cloth)),
      );
    const darkest = (place) => Math.min(...clothsOf(place).map(([centre]) => luminanceOf(centre)));
    for (const place of places) {
      expect.soft(palest(place), place.place).toBeGreaterThanOrEqual(palest(usual));
      expect.soft(darkest(place), place.place).toBeGreaterThanOrEqual(darkest(usual));
    }
  });

  test('no prop is cut off by the top of the screen', () => {
    for (const { place, layers } of places) {
      const standing = VISTAS.flatMap((vista) => layers.flatMap((layer) => standingIn(stageOf(vista), layer)));
      const tops = standing.map(({ prop, y, unit, scale }) => y - prop.height * unit * scale);
      expect.soft(Math.min(...tops), place).toBeGreaterThan(0);
    }
  });
});

test("each of Abra's places turns with the sky, and its night is far darker than its day", async () => {
  for (const { place, lights, isCovered } of await placesOf('abra')) {
    const [noon, , midnight] = lights;
    expect(
      lights.map(({ name }) => name),
      place,
    ).toEqual(LIGHTS.map(({ name }) => name));
    expect(isCovered, `${place} shows the sun and the moon`).toBeFalsy();
    expect(contrastOf(noon.sky[1], midnight.sky[1]), `the sky of ${place}`).toBeGreaterThan(4.5);
    expect(contrastOf(lit(CREAM, noon), lit(CREAM, midnight)), `the walls of ${place}`).toBeGreaterThan(2);
  }
});

test("night falls on each of Zoo's places for a call", async () => {
  const wallIn = (light) => luminanceOf(lit(CREAM, light));
  for (const { place, lights } of await placesOf('zoo')) {
    const [day, night] = lights;
    expect(lights, place).toHaveLength(2);
    expect(wallIn(night), `the walls of ${place}`).toBeLessThan(wallIn(day) / 2);
    expect(luminanceOf(night.sky[1]), `the sky of ${place}`).toBeLessThan(luminanceOf(day.sky[1]));
  }
});

test("no two of Zoo's lights share a name and differ, since their pictures are kept by that name", async () => {
  const lights = [...new Set((await placesOf('zoo')).flatMap(({ lights }) => lights))];
  expect(new Set(lights.map(({ name }) => name)).size).toBe(lights.length);
});
