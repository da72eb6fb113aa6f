// Prints what knowing a rival's habit is worth: `medium` plays that rival alone, without and then with one rule more.
// npx tsx scripts/zoo/use-habits.ts [GAMES]
import type { RivalId } from '../../src/core/characters.ts';
import { type Habits, hasWon, withHabit } from '../../src/core/journey.ts';
import { range } from '../../src/core/lists.ts';
import { hashSeed } from '../../src/core/random.ts';
import { ANIMALS, type Animal } from '../../src/games/zoo/engine/cards.ts';
import { claimMove, lowestCount } from '../../src/games/zoo/engine/claims.ts';
import { finalTally } from '../../src/games/zoo/engine/counting.ts';
import type { Bid, ZooView } from '../../src/games/zoo/engine/types.ts';
import { zoo } from '../../src/games/zoo/manifest.ts';
import { percent } from '../../src/text/catalogue.ts';
import { BOT_NAMES } from '../../src/text/en/cast.ts';
import { playTable } from '../journey/play.ts';

const SEED = 2027;
const MARGIN = 2;
const medium = await zoo.bots.medium();
const games = Number(process.argv[2] ?? 200);

const ownCount = ({ pile }: ZooView, animal: Animal) =>
  finalTally(
    pile.flatMap(({ card }) => card ?? []),
    animal,
  ).count;

/** A legal claim of `least` or more that the player's own cards prove. */
function provenClaim(view: ZooView, least: number): string | null {
  const animal = ANIMALS.find((one) => ownCount(view, one) >= Math.max(least, lowestCount(view.bids.at(-1), one)));
  return animal ? claimMove({ count: ownCount(view, animal), animal }) : null;
}

/** Calls a claim that is well above the player's own cards and what the rival's are taken to add. */
function callByCount(view: ZooView, worth: (bid: Bid, claimed: Animal) => number): string | null {
  const last = view.bids.at(-1);
  if (view.phase !== 'raising' || !last) return null;
  const rivals = view.bids.filter(({ seat, from }) => seat !== view.seat && from !== null);
  const believed = rivals.reduce((count, bid) => count + worth(bid, last.animal), ownCount(view, last.animal));
  return last.count > believed + MARGIN ? 'call' : null;
}

/** Each follows the advice that the map gives for that rival. */
const RULES: Habits<ZooView> = {
  penguin: (view) => provenClaim(view, 7),
  bear: (view) => callByCount(view, ({ animal }, claimed) => (animal === claimed ? 2 : 0.3)),
  monkey: (view) => callByCount(view, () => 0.6),
  tiger: (view) => provenClaim(view, (view.bids.at(-1)?.count ?? 0) + 2),
  raccoon: (view) =>
    callByCount(view, ({ from, animal }, claimed) => (animal !== claimed ? 0.6 : from === 'deck' ? 0 : 2)),
  shark: (view) => (view.phase === 'raising' ? provenClaim(view, 1) : null),
};

console.log('| rival | `medium` wins | using the habit |\n| --- | --- | --- |');
for (const rival of Object.keys(RULES) as RivalId[]) {
  const shares = [undefined, RULES[rival]].map(async (rule) => {
    const standIn = withHabit(zoo.engine, medium, rule);
    const played = range(games).map((index) => playTable('zoo', { rivals: [rival] }, standIn, hashSeed(SEED, index)));
    return percent((await Promise.all(played)).filter(hasWon).length / games);
  });
  console.log(`| ${[BOT_NAMES[rival], ...(await Promise.all(shares))].join(' | ')} |`);
}
