// Prints how two-player games between bots go under house rules, with each deal played from both seats:
// tsx scripts/house-rules.ts GAME [RULES...] [--pair master:medium:100 --pair hard:blind:200 ...] [--seed 2026]
// RULES is `standard`, `goal=12` or `sky=night,openTops=true`. A pair is BOT:RIVAL:DEALS, and the rival `blind` is the
// same bot playing as if the rules were standard.
import { parseArgs } from 'node:util';
import { isOneOf, itemAt, lastOf, range, sum } from '../src/core/lists.ts';
import { fullOptions, type Options } from '../src/core/options.ts';
import { parseOptions } from '../src/core/parse-record.ts';
import { LEVELS } from '../src/core/players.ts';
import { botSeed, hashSeed, STREAMS, seededRandom } from '../src/core/random.ts';
import { GAME_IDS, type GameId, type GameState, type Seat } from '../src/core/rules.ts';
import { startingPotions } from '../src/games/abra/engine/options.ts';
import type { AbraState } from '../src/games/abra/engine/types.ts';
import { GAMES } from '../src/games/registry.ts';
import { printRow } from './print-row.ts';

const USAGE = 'Usage: house-rules.ts GAME [RULES...] [--pair BOT:RIVAL:DEALS]... [--seed SEED]';
const USUAL_RULES: Record<GameId, string[]> = {
  abra: ['goal=12', 'goal=40', 'sky=day', 'sky=night', 'openTops=true', 'luckyCats=true', 'startPotion=true'],
  zoo: ['limit=12', 'limit=50', 'specials=false', 'openFirst=true', 'wildMice=true', 'openDraws=true'],
};
const USUAL_PAIRS = ['medium:easy:200', 'hard:medium:100', 'master:hard:100', 'master:medium:100', 'master:blind:100'];
/** In so many deals, the blind bot is also asked what it would do in the other's place. */
const DEALS_COMPARED = 10;
const Z_95 = 1.96;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    pair: { type: 'string', multiple: true, default: USUAL_PAIRS },
    seed: { type: 'string', default: '2026' },
  },
});
const [game, ...namedRules] = positionals;
if (!isOneOf(GAME_IDS, game) || !/^\d+$/.test(values.seed)) throw new Error(USAGE);
const { engine, bots } = GAMES[game];
const standard = fullOptions(engine.options);

type Player = (state: GameState, seat: Seat, seed: number) => string;

function readRules(text: string): Options {
  const settings = text === 'standard' ? [] : text.split(',').map((setting) => setting.split('='));
  return parseOptions(Object.fromEntries(settings.map(([name, value = '']) => [name, value])), engine.options);
}

function withoutStartPotions(state: AbraState): AbraState {
  const apprentices = state.apprentices.map((apprentice) => ({
    ...apprentice,
    potions: Math.max(0, apprentice.potions - startingPotions(state.options)),
  }));
  return { ...state, apprentices };
}

/** The same table under the standard rules, so that a view of it lacks all that a house rule would show or give. */
const asIfStandard = (state: GameState) => ({
  ...(game === 'abra' ? withoutStartPotions(state as AbraState) : state),
  options: standard,
});

async function readPair(text: string) {
  const [level, rivalLevel, dealsText] = text.split(':');
  const [isBlind, deals] = [rivalLevel === 'blind', Number(dealsText)];
  const playerOf = async (name: unknown, seen = (state: GameState) => state): Promise<Player> => {
    if (!isOneOf(LEVELS, name) || !Number.isInteger(deals) || deals < 2) throw new Error(USAGE);
    const bot = await bots[name]();
    return (state, seat, seed) => bot(engine.view(seen(state), seat), seededRandom(seed));
  };
  const [own, rival] = await Promise.all([
    playerOf(level),
    isBlind ? playerOf(level, asIfStandard) : playerOf(rivalLevel),
  ]);
  return { title: `${level} against ${rivalLevel}, ${2 * deals} games`, own, rival, isBlind, deals };
}

/** The first bot's share of the wins with its 95% interval, which takes a deal's two games as one trial. */
function measure({ own, rival, isBlind, deals }: Awaited<ReturnType<typeof readPair>>, options: Options): string {
  const differences: boolean[] = [];

  function shareFrom(ownSeat: Seat, deal: number): number {
    const seed = hashSeed(STREAMS.arena, Number(values.seed), deal);
    let { state } = lastOf(engine.open({ players: 2, seed, options }));
    for (let moveCount = 0; state.toAct !== null; moveCount++) {
      const turn = [state, state.toAct, botSeed(seed, moveCount)] as const;
      const isOwn = state.toAct === ownSeat;
      const move = (isOwn ? own : rival)(...turn);
      if (isOwn && isBlind && deal < DEALS_COMPARED) differences.push(move !== rival(...turn));
      state = lastOf(engine.play(state, move)).state;
    }
    return state.winners.includes(ownSeat) ? 1 / state.winners.length : 0;
  }

  const percents = range(deals).map((deal) => 50 * (shareFrom(0, deal) + shareFrom(1, deal)));
  const mean = sum(percents) / deals;
  const error = Math.sqrt(sum(percents.map((percent) => (percent - mean) ** 2)) / (deals - 1) / deals);
  const share = `${mean.toFixed(1)}% ± ${(Z_95 * error).toFixed(1)}`;
  return isBlind
    ? `${share}; ${Math.round((100 * sum(differences.map(Number))) / differences.length)}% of moves differ`
    : share;
}

const rules = namedRules.length > 0 ? namedRules : USUAL_RULES[game];
const optionSets = rules.map(readRules);
const pairs = await Promise.all(values.pair.map(readPair));
printRow('rules', ...pairs.map(({ title }) => title));
printRow('---', ...pairs.map(() => '---'));
for (const [row, text] of rules.entries())
  printRow(text, ...pairs.map((pair) => measure(pair, itemAt(optionSets, row))));
