// Measures how each level, and each rival with a habit, gives its cards away, and writes the coach's tells.json.
// npx tsx scripts/zoo/fit-tells.ts [LEVEL…]
import { readFileSync, writeFileSync } from 'node:fs';
import { RIVALS } from '../../src/core/characters.ts';
import type { KnownRival } from '../../src/core/coach.ts';
import { indexesOf, isOneOf, itemAt, lastOf, range, replaceAt } from '../../src/core/lists.ts';
import { LEVELS } from '../../src/core/players.ts';
import { seededRandom } from '../../src/core/random.ts';
import { simulationOf } from '../../src/games/zoo/bots/table/from-view.ts';
import { evidenceOn, guessPiles } from '../../src/games/zoo/coach/piles.ts';
import { forEachSign, SIGN_COUNT } from '../../src/games/zoo/coach/signs.ts';
import { NO_TELLS, type SeenRound, seenRounds, type Tells } from '../../src/games/zoo/coach/tells.ts';
import type { ZooState } from '../../src/games/zoo/engine/types.ts';
import { zooHabits } from '../../src/games/zoo/journey/habits.ts';
import { anyOf } from '../any-of.ts';
import { rules, statesOf } from './engine-game.ts';
import { botFor, isTrueIn, TABLE_SIZES } from './known-bots.ts';
import { type Example, regress } from './regression.ts';

const FILE = new URL('../../src/games/zoo/coach/tells.json', import.meta.url);
/** The calibration plays other seeds. */
const FIRST_SEED = 700_000;
const [CARDS, CLAIMS] = [12_000, 2500];
/** Later turns are left out, or one long round would count for more than all the rest. */
const MOST_TURNS = 16;
/** Claims of one round are much alike, so only this share of them is used. */
const CLAIM_SHARE = 0.5;

const random = seededRandom(FIRST_SEED);
const measured: Record<string, Tells> = JSON.parse(readFileSync(FILE, 'utf8'));

/** Gathers examples from games in which the rival has every second seat, among bots of any level. */
function gather(rival: KnownRival, count: number, from: (states: ZooState[], rivals: KnownRival[]) => Example[]) {
  const examples: Example[] = [];
  for (let game = 0; examples.length < count; game++) {
    const seats = range(itemAt(TABLE_SIZES, game % TABLE_SIZES.length));
    const rivals = seats.map((seat) => (seat % 2 === 0 ? rival : { level: anyOf(LEVELS, random) }));
    examples.push(...from(statesOf(rivals.map(botFor), FIRST_SEED + game), rivals));
  }
  return examples;
}

/** Each card that a seat played, among the kinds that it could have been, after each of the seat's later claims. */
function cardsIn({ turns: round, kinds, copies }: SeenRound, seat: number): Example[] {
  const own = range(Math.min(round.length, MOST_TURNS)).filter((index) => itemAt(round, index).seat === seat);
  return own.flatMap((last) => {
    const turns = round.slice(0, last + 1);
    const cards = turns.map(({ card }) => card);
    return own.flatMap((index) => {
      const card = cards[index];
      if (!card) return [];
      const options = kinds.map((kind) => {
        const inputs: [number, number][] = [];
        forEachSign(turns, replaceAt(cards, index, kind), seat, (sign) => inputs.push([sign, 1]));
        return { prior: itemAt(copies, kind.id) - indexesOf(cards, kind).length + Number(kind === card), inputs };
      });
      return [{ options, chosen: card.id }];
    });
  });
}

function fitSigns(rival: KnownRival): number[] {
  const examples = gather(rival, CARDS, (states, rivals) =>
    seenRounds(rules.view(lastOf(states), null)).flatMap((round) =>
      indexesOf(rivals, rival).flatMap((seat) => cardsIn(round, seat)),
    ),
  );
  return regress(examples, SIGN_COUNT, random).map((weight) => Number(weight.toFixed(1)));
}

function fitReading(rival: KnownRival): number[] {
  const examples = gather(rival, CLAIMS, (states, rivals) =>
    states.flatMap((state) => {
      if (state.phase !== 'raising' || rivals[lastOf(state.bids).seat] !== rival || random() >= CLAIM_SHARE) return [];
      const table = simulationOf(rules.view(state, state.toAct));
      const tells = rivals.map(({ level }) => measured[level] ?? NO_TELLS);
      const inputs = evidenceOn(table, guessPiles(table, tells, random));
      if (!inputs) return [];
      const options = [[], [...inputs.entries()]].map((side) => ({ prior: 1, inputs: side }));
      return [{ options, chosen: Number(isTrueIn(state, lastOf(state.bids))) }];
    }),
  );
  return regress(examples, NO_TELLS.reading.length, random).map((weight) => Number(weight.toFixed(2)));
}

const asked = process.argv.slice(2).filter((name) => isOneOf(LEVELS, name));
for (const level of asked.length > 0 ? asked : LEVELS) {
  measured[level] = { ...NO_TELLS, signs: fitSigns({ level }) };
  // The network knows nothing of habits, so a rival with one is read by its signs alone.
  for (const habit of RIVALS[level].filter((rival) => rival in zooHabits))
    measured[`${level} ${habit}`] = { ...NO_TELLS, signs: fitSigns({ level, habit }) };
}
// Every level's reading leans on the network, so all are measured again.
for (const level of LEVELS) measured[level] = { ...(measured[level] ?? NO_TELLS), reading: fitReading({ level }) };

const rows = Object.entries(measured).map(([name, tells]) => `"${name}":${JSON.stringify(tells)}`);
writeFileSync(FILE, `{\n${rows.join(',\n')}\n}\n`);
