import { zooCoachText } from '../../../../generated/text/zoo-screens.ts';
import { zooText } from '../../../../generated/text/zoo-table.ts';
import { isOneOf } from '../../../core/lists.ts';
import { percent } from '../../../text/language.ts';
import { cardName } from '../describe.ts';
import { FACES, FUNCTION_CARDS } from '../engine/cards.ts';
import { rankOf } from '../engine/claims.ts';
import type { Call, Draw, Raise, ZooFacts } from './facts.ts';

/** A lead in a chance is worth naming from here. That of a call rests on fewer guesses, and so needs more. */
const [CLEAR_LEAD, CLEAR_CALLS] = [0.1, 0.2];
/** A true claim that is called wins the pile, so from this chance a call is to be hoped for. */
const SAFE = 0.7;
const SELDOM = 0.1;
const PLANTS = [...FUNCTION_CARDS, 'ban'] as const;

/** Every chance is an estimate, so it is told in tenths, and as certain only if no guess said otherwise. */
function roughly(chance: number): number {
  return chance === 0 || chance === 1 ? chance : Math.max(0.05, Math.min(0.95, Math.round(10 * chance) / 10));
}

/** The chance of winning the call, in words. */
export const chanceOf = ({ holds, isCertain }: ZooFacts) =>
  isCertain ? percent(holds) : zooCoachText().estimate({ chance: roughly(holds) });

/** Penalty cards, as finely as they are worth telling. */
export const roughCards = (cards: number) => (cards < 3 ? Math.round(10 * cards) / 10 : Math.round(cards));

const leads = (own: number, other: number, by = CLEAR_LEAD) => own - other >= by && roughly(own) > roughly(other);
const isAsSafe = (own: ZooFacts, other: ZooFacts) => other.holds - own.holds < CLEAR_LEAD;
const missingFrom = ({ claim, backed }: Raise) => Math.max(0, claim.count - backed);

/** The reasons that count the cards in sight, which may be more than the player's own. */
const countingText = ({ seesOnlyOwn }: Raise) => (seesOnlyOwn ? zooCoachText().reasons : zooCoachText().reasons.faceUp);

/** The other move, by what sets it apart from this one. */
function nameBeside(own: ZooFacts, other: ZooFacts): string {
  const text = zooCoachText().others;
  if (other.kind !== 'claim') return text[other.kind];
  const claim = zooText().animals(other.claim);
  if (own.kind === 'claim' && zooText().animals(own.claim) === claim)
    return other.card ? text.card({ card: cardName(other.card) }) : text.noCard;
  if (!other.hasBetterCard) return text.claim({ claim });
  // What is said of the claim would not be true with that better card.
  if (!other.card) return text.claimWithNone({ claim });
  const isSameCard = own.kind === 'claim' && own.card === other.card;
  return isSameCard ? text.claimWithSame({ claim }) : text.claimWithOther({ claim, card: cardName(other.card) });
}

function whyCall(own: Call, other: ZooFacts, name: string): string | null {
  const text = zooCoachText().reasons;
  if (own.isImpossible) return text.impossible({ cards: own.stake });
  if (leads(own.holds, other.holds))
    return text.doubt({ chance: chanceOf(own), other: name, holds: roughly(other.holds) });
  return isAsSafe(own, other) && own.stake < other.stake ? text.smallerPile({ cards: own.stake, other: name }) : null;
}

function whyNotCall(own: Draw | Raise, other: Call): string | null {
  const [text, call] = [zooCoachText().reasons, roughly(other.holds)];
  if (leads(own.holds, other.holds))
    return (own.kind === 'draw' ? text.drawOverCall : text.claimOverCall)({ chance: chanceOf(own), wins: call });
  return leads(1 - own.called, other.holds, CLEAR_CALLS)
    ? text.passes({ passes: roughly(1 - own.called), wins: call })
    : null;
}

/** How much nearer the cards in sight come to making one claim than the other. */
function whyNearer(own: Draw | Raise, other: Draw | Raise, name: string): string | null {
  if (own.kind === 'draw' || other.kind === 'draw') return null;
  const [text, missing, others] = [countingText(own), missingFrom(own), missingFrom(other)];
  if (missing >= others) return null;
  return missing === 0 ? text.covered({ others, other: name }) : text.nearer({ missing, others, other: name });
}

function whySafer(own: Draw | Raise, other: Draw | Raise, name: string): string {
  const { safer, saferDraw } = zooCoachText().reasons;
  const odds = { chance: chanceOf(own), others: roughly(other.holds), other: name };
  return whyNearer(own, other, name) ?? (own.kind === 'draw' ? saferDraw : safer)(odds);
}

/** A wild is worth more than an animal, and more of either than fewer. */
const worthOf = (raise: Draw | Raise) =>
  raise.kind === 'claim' && raise.card ? FACES[raise.card].count + (raise.isWild ? 3 : 0) : -1;

/** The better card that the other raise would spend. */
function cardSaved(own: Draw | Raise, other: Draw | Raise): string | null {
  return other.kind === 'claim' && other.card && worthOf(other) > worthOf(own) ? cardName(other.card) : null;
}

const isHigher = (own: Draw | Raise, other: Draw | Raise) =>
  own.kind === 'claim' && other.kind === 'claim' && rankOf(own.claim) > rankOf(other.claim);

/** What else there is to choose between two raises that are about as likely to be true. */
function whyAsSafe(own: Draw | Raise, other: Draw | Raise, name: string): string | null {
  const [text, saved] = [zooCoachText().reasons, cardSaved(own, other)];
  if (isHigher(own, other)) return text.higher({ other: name });
  if (saved) return text.keeps({ card: saved, other: name });
  if (own.kind === 'draw') return own.stake > other.stake && !own.isOpen ? text.freeCard({ other: name }) : null;
  if (other.kind === 'draw') return own.adds > 0 ? countingText(own).chosen({ count: own.backed }) : null;
  const builds =
    own.backed > other.backed
      ? countingText(own).builds({ count: own.backed, others: other.backed, other: name })
      : null;
  return whyNearer(own, other, name) ?? builds;
}

/** What a raise gains by being less likely to be true, if it is seldom both false and called. */
function whyBolder(own: Draw | Raise, other: Draw | Raise, name: string): string | null {
  const [text, saved] = [zooCoachText().reasons, cardSaved(own, other)];
  const caught = (1 - own.holds) * own.called;
  if (caught > SELDOM) return null;
  if (isHigher(own, other)) return text.boldHigher({ caught: roughly(caught), other: name });
  return saved && text.boldKeeps({ caught: roughly(caught), card: saved });
}

function whyRaise(own: Draw | Raise, other: Draw | Raise, name: string): string | null {
  const text = zooCoachText().reasons;
  const odds = { called: roughly(own.called), others: roughly(other.called), other: name };
  const isBait = own.holds >= SAFE && leads(own.called, other.called, CLEAR_CALLS);
  if (leads(own.holds, other.holds)) return whySafer(own, other, name);
  if (isBait) return text.bait(odds);
  if (other.holds < SAFE && leads(other.called, own.called, CLEAR_CALLS)) return text.calledLess(odds);
  const isOwnPlant = own.kind === 'claim' && own.isPlant && (other.kind === 'draw' || other.card !== own.card);
  if (isOwnPlant && isOneOf(PLANTS, own.card)) return text.plants[own.card]({ chance: chanceOf(own) });
  if (leads(own.holds, other.holds, CLEAR_LEAD / 2)) return whySafer(own, other, name);
  return isAsSafe(own, other) ? whyAsSafe(own, other, name) : whyBolder(own, other, name);
}

/** What makes one move better than another. Where no figure on the table does, it says how much or how little it is. */
export function reasonFor(own: ZooFacts, other: ZooFacts): string {
  const [text, name] = [zooCoachText().reasons, nameBeside(own, other)];
  const found =
    own.kind === 'call'
      ? whyCall(own, other, name)
      : other.kind === 'call'
        ? whyNotCall(own, other)
        : whyRaise(own, other, name);
  const saved = roughCards(other.penalty - own.penalty);
  return found ?? (saved > 0.1 ? text.saves({ cards: saved, other: name }) : text.close({ other: name }));
}
