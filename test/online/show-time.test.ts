// Runs the real charts, scenes and tweens without a screen, a frame at a time on a clock that jumps.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createPace } from '../../src/charts/pace.ts';
import { FREE_FACES } from '../../src/core/characters.ts';
import { range, sum } from '../../src/core/lists.ts';
import { newRecord } from '../../src/core/record.ts';
import { store } from '../../src/core/store.ts';
import { AbraScene } from '../../src/games/abra/scene/scene.ts';
import { SeatlessAbraScene } from '../../src/games/abra/seatless/scene.ts';
import { GAMES, HOSTING } from '../../src/games/registry.ts';
import { ZooScene } from '../../src/games/zoo/scene/scene.ts';
import { SeatlessZooScene } from '../../src/games/zoo/seatless/scene.ts';
import { games } from '../../src/index.ts';
import { sit } from '../charts/sit.ts';
import { randomGame } from '../engines/random-play.ts';

vi.mock('phaser', () => import('./screenless-phaser.ts'));

const SCENES = { abra: AbraScene, zoo: ZooScene };
const SEATLESS_SCENES = { abra: SeatlessAbraScene, zoo: SeatlessZooScene };
const FRAME = { width: 390, height: 780, ratio: 1, safe: { x: 0, y: 0, width: 390, height: 780 } };
const FRAME_MS = 1000 / 60;
const AT_REST = ['input', 'thinking', 'failed'];

beforeEach(() => {
  vi.useFakeTimers();
  // Nothing is painted on a canvas that has no context.
  vi.stubGlobal('document', { createElement: () => ({ getContext: () => null }) });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** For the deal and each move but the last: how long the page of these seats takes to reach the next turn, and what is allowed. */
async function timeMatch(game, players, seed, mine, rules) {
  const seats = range(players).map((seat) => ({ name: `P${seat}`, player: 'human' }));
  const setting = { faces: FREE_FACES.slice(0, players), frame: store(FRAME), pace: createPace(() => 'normal') };
  const scene = new (mine.length > 0 ? SCENES : SEATLESS_SCENES)[game]({
    ...setting,
    reducesMotion: () => false,
    hasBanter: () => false,
  });
  const connect = (direct) => ({ ...direct, waitsForTable: false });
  const show = (toShow, signal) => scene.show(toShow, signal);
  const sync = (shown) => scene.sync(shown);
  const options = { show, sync, connect, mine, speed: 'normal' };
  const { room, actor, status } = sit(newRecord(game, seats, seed, rules), options);
  let { beats, views } = room.snapshot([null]);
  room.watch([null], (update) => ([views, beats] = [beats.at(-1).views, update.beats]));

  const timings = [];
  for (const move of randomGame(games[game], { players, seed, options: rules }).moves) {
    const begun = Date.now();
    await vi.advanceTimersByTimeAsync(0);
    while (!AT_REST.includes(status().activity)) {
      vi.advanceTimersByTime(FRAME_MS);
      scene.tweens.update();
      await vi.advanceTimersByTimeAsync(0);
    }
    expect(actor.getSnapshot().context.error).toBeFalsy();
    const before = (index) => (beats[index - 1]?.views ?? views)[0];
    const allowed = sum(beats.map(({ event }, index) => HOSTING[game].showMs(event, before(index), before(index + 1))));
    timings.push({ events: beats.map(({ event }) => event.type).join(), taken: Date.now() - begun, allowed });
    await room.submit(room.toAct, [move], room.moveCount);
  }
  actor.stop();
  return timings;
}

const PAGES = Object.keys(SCENES).flatMap((game) => [
  [game, [0]],
  [game, []],
]);

test.each(PAGES)('in %s, playing seats %j, a clock starts after the animation, and soon after', async (game, mine) => {
  const timings = [];
  for (const seed of range(4))
    timings.push(...(await timeMatch(game, seed % 2 ? GAMES[game].engine.maxPlayers : 2, seed, mine)));
  expect(timings.filter(({ taken, allowed }) => taken > allowed).slice(0, 5)).toEqual([]);
  // Bots wait as long, so what is allowed beyond the animation is dead time.
  expect(sum(timings.map(({ allowed }) => allowed)) / sum(timings.map(({ taken }) => taken))).toBeLessThan(1.25);
});

const HOUSE_RULES = {
  abra: { goal: 12, sky: 'night', openTops: true, startPotion: true },
  zoo: { limit: 15, openFirst: true, wildMice: true, openDraws: true },
};

test.each(PAGES)('in %s under house rules, playing seats %j, the same holds', async (game, mine) => {
  const timings = await timeMatch(game, 3, 1, mine, HOUSE_RULES[game]);
  expect(timings.filter(({ taken, allowed }) => taken > allowed).slice(0, 5)).toEqual([]);
  expect(sum(timings.map(({ allowed }) => allowed)) / sum(timings.map(({ taken }) => taken))).toBeLessThan(1.25);
});
