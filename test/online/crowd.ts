import { expect } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { GAME_IDS } from '../../src/core/rules.ts';
import { createTable } from '../../src/online/index.ts';
import { easyMove, eventually, player } from './helpers.ts';

/** Plays these programs' seats to the end. `made` gains each acknowledged move, and `finish` finds them all in the record. */
export function playOn(players, beforeMove = () => {}) {
  const [made, refused] = [[], []];
  for (const me of players) {
    me.subscribe(async ({ view, moveCount }) => {
      if (view.toAct !== me.seat) return;
      const move = easyMove(view);
      await beforeMove();
      await me.move(move).then(
        () => made.push({ moveCount, move }),
        (error) => refused.push(error.code),
      );
    });
  }
  async function finish() {
    await eventually(() => refused.length > 0 || players.every(({ seen }) => seen.at(-1)?.record)).toBe(true);
    expect(refused).toEqual([]);
    const { record } = players[0].seen.at(-1);
    for (const { moveCount, move } of made) expect(record.moves[moveCount]).toBe(move);
    return record;
  }
  return { made, finish };
}

/** Tables of both games, each with two programs and a bot, that play until their matches are over. */
export function busyTables(url, count, beforeMove) {
  return Promise.all(
    range(count).map(async (index) => {
      const game = GAME_IDS[index % GAME_IDS.length];
      const code = await createTable(url, { game, seats: ['human', 'human', 'easy'] });
      const players = [await player(url, code, { name: 'Mei' }), await player(url, code, { name: 'Sam' })];
      return { code, players, ...playOn(players, beforeMove) };
    }),
  );
}

export const movesMadeAt = (tables) => tables.flatMap(({ made }) => made).length;

export const returnTo = (url, code, tokens) => Promise.all(tokens.map((token) => player(url, code, { token })));
