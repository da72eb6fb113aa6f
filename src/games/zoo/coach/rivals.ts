import type { KnownRival } from '../../../core/coach.ts';
import { type Habits, withHabit } from '../../../core/journey.ts';
import { itemAt } from '../../../core/lists.ts';
import type { Random } from '../../../core/rules.ts';
import { easyPolicy } from '../bots/easy.ts';
import { hardPolicy } from '../bots/hard.ts';
import { masterNetwork } from '../bots/master.ts';
import { mediumPolicy } from '../bots/medium.ts';
import type { Choice } from '../bots/network/choices.ts';
import { soundChoices } from '../bots/players/networked.ts';
import { actionOf, moveOf } from '../bots/table/actions.ts';
import type { Simulation } from '../bots/table/simulation.ts';
import { ANIMALS } from '../engine/cards.ts';
import { zooEngine } from '../engine/index.ts';
import type { ZooView } from '../engine/types.ts';
import { zooHabits } from '../journey/habits.ts';

/** How a seat is expected to play. */
export interface Player {
  choices(table: Simulation, random: Random): readonly Choice[];
  /** How often it calls the claim that is being weighed on a hunch, besides when its choices say so. */
  readonly hunch: number;
}

/** For a person or a plain `master`, who seldom calls: without hunches a needless bluff would look free. */
const HUNCH = 0.25;
const POLICIES = { easy: easyPolicy, medium: mediumPolicy, hard: hardPolicy };
const HABITS: Habits = zooHabits;

/** What the seat to act sees of a round that was played on from `start`. */
function viewIn(table: Simulation, start: ZooView): ZooView {
  const { toAct: seat, turns, added } = table;
  const played = added ? [...turns, { ...added, seat }] : turns;
  return {
    ...start,
    seat,
    toAct: seat,
    phase: added ? 'claiming' : 'raising',
    hand: table.hand.map(({ name }) => name),
    handSizes: table.handSizes,
    deckSize: table.deckSize,
    bids: turns.map(({ seat, from, count, animal }) => ({ seat, from, count, animal: itemAt(ANIMALS, animal) })),
    pile: played.flatMap(({ seat: by, from, card, isOpen }) =>
      from ? [{ seat: by, from, card: (isOpen || by === seat) && card ? card.name : null }] : [],
    ),
  };
}

/** A bot plays by its own level and named habit, and a person like `master`. */
export function playerFor(view: ZooView, rival: KnownRival | null | undefined): Player {
  const level = rival?.level ?? 'master';
  const usual: Player['choices'] = (table, random) =>
    level === 'master'
      ? soundChoices(table, masterNetwork(table))
      : [{ action: POLICIES[level](table, random), chance: 1 }];
  const habit = rival?.habit && HABITS[rival.habit];
  if (!habit) return { choices: usual, hunch: level === 'master' ? HUNCH : 0 };

  function choices(table: Simulation, random: Random): Choice[] {
    const seen = viewIn(table, view);
    return usual(table, random).map(({ action, chance }) => {
      const move = withHabit(zooEngine, () => moveOf(action), habit)(seen, random);
      return { action: actionOf(move), chance };
    });
  }
  return { choices, hunch: 0 };
}
