import { abraCoachText } from '../../../../generated/text/abra-screens.ts';
import { abraText } from '../../../../generated/text/abra-table.ts';
import type { Appraisal } from '../../../core/coach.ts';
import { isOneOf, sum } from '../../../core/lists.ts';
import { percent } from '../../../text/language.ts';
import type { AbraCard } from '../engine/cards.ts';
import { isCalibrated } from './calibration.ts';
import { type AbraFacts, type Drawing, GAINS, type Gain, type Keeping, type Offer, type Prospect } from './facts.ts';

/** A smaller lead in a chance is not worth naming. */
const LEAST_LEAD = 0.04;

const totalOf = (prospects: readonly Prospect[]) => sum(prospects.map(({ chance }) => chance));
const meanWorth = (prospects: readonly Prospect[]) =>
  sum(prospects.map(({ chance, worth }) => chance * worth)) / totalOf(prospects);

export const chanceOf = ({ prospects }: Drawing | Keeping, gain: Gain, least = 1) =>
  totalOf(prospects.filter(({ gains }) => gains[gain] >= least));

export const riskOf = ({ prospects }: Drawing | Keeping) => totalOf(prospects.filter(({ gains }) => !gains.safe));

/** Something that one move brings more often than another: `least` or more of a gain. */
interface Edge {
  readonly gain: Gain;
  readonly least: number;
  /** How much of the gap in the chance of winning it accounts for. */
  readonly weight: number;
}

/** An edge counts by how much more often it comes, and by how much better those cards are than what they replace. */
export function biggestEdge(own: Drawing | Keeping, other: Drawing | Keeping): Edge | undefined {
  const edges = GAINS.flatMap((gain) => {
    const amounts = new Set(own.prospects.map(({ gains }) => gains[gain]).filter((amount) => amount > 0));
    return [...amounts].flatMap((least) => {
      const lead = chanceOf(own, gain, least) - chanceOf(other, gain, least);
      if (lead < LEAST_LEAD) return [];
      const having = own.prospects.filter(({ gains }) => gains[gain] >= least);
      const lacking = other.prospects.filter(({ gains }) => gains[gain] < least);
      // Only `safe` gets the credit for not failing, unless the other move fails whenever it lacks this.
      const survived = lacking.filter(({ gains, chance }) => gains.safe && chance > 0);
      const replaced = gain === 'safe' || survived.length === 0 ? lacking : survived;
      return [{ gain, least, weight: lead * (meanWorth(having) - meanWorth(replaced)) }];
    });
  });
  return edges.filter(({ weight }) => weight > 0).sort((first, second) => second.weight - first.weight)[0];
}

function nameBeside(own: Drawing, other: Drawing): string {
  return abraCoachText().others[own.action === other.action ? 'pile' : other.action]({ pile: other.pile });
}

/** What is wrong with a third pile, whose label promises a diploma more often than the advised one's does. */
function whyNotLikeliest(own: Drawing, other: Drawing, least: number): string | null {
  const { pile, chance, risk, biggest } = own.likeliest;
  const isThird = [own, other].every((move) => move.action === 'draw' && move.pile !== pile);
  if (!isThird || chance - chanceOf(own, 'diploma') < LEAST_LEAD) return null;
  const text = abraCoachText().draws;
  const odds = {
    diploma: least,
    chance: chanceOf(own, 'diploma', least),
    others: chanceOf(other, 'diploma', least),
    other: nameBeside(own, other),
    pile,
  };
  if (biggest < least) return text.diplomaOverSmaller({ ...odds, most: biggest });
  return risk - riskOf(own) >= LEAST_LEAD ? text.diplomaOverRiskier({ ...odds, risk }) : null;
}

/** A draw that is advised for no figure on the table must own up to being the riskier. */
function whyRiskier(own: Drawing, other: Drawing, name: string, isClose: boolean): string | null {
  const text = abraCoachText().draws;
  if (riskOf(own) - riskOf(other) < LEAST_LEAD) return null;
  const isDelay = (['diploma', 'wool', 'potion'] as const).every((gain) => chanceOf(other, gain) === 0);
  if (isDelay && other.action === 'draw')
    return text.putsOff({ risk: riskOf(own), other: abraCoachText().others.pile({ pile: other.pile }) });
  return isClose ? text.closeButRiskier({ risk: riskOf(own), others: riskOf(other), other: name }) : null;
}

/** What one card that can be seen does, and another would not. */
function whyCard({ gain, least }: Edge, { rivalTotal }: Drawing | Keeping, other: AbraCard): string {
  const [text, left] = [abraCoachText().keeps, abraText().cards[other]];
  if (gain === 'catchUp') return text.catchUp({ total: rivalTotal, left });
  return gain === 'diploma' ? text.diploma({ diploma: least, left }) : text[gain]({ left });
}

function whyDraw(own: Drawing, other: Drawing): string | null {
  const [text, name] = [abraCoachText().draws, nameBeside(own, other)];
  const edge = biggestEdge(own, other);
  if (!edge) return own.action === 'draw' && other.action === 'potion' ? text.savesPotion : null;
  const areFaceUp = own.options.openTops && own.action === 'draw' && other.action === 'draw';
  if (areFaceUp && other.known) return whyCard(edge, own, other.known);
  const { gain, least } = edge;
  const odds = { chance: chanceOf(own, gain, least), others: chanceOf(other, gain, least), other: name };
  const isMost = chanceOf(own, gain, least + 1) + chanceOf(other, gain, least + 1) === 0;
  switch (gain) {
    case 'safe':
      return riskOf(own) === 0
        ? text.riskless({ others: riskOf(other), other: name })
        : text.safer({ risk: riskOf(own), others: riskOf(other), other: name });
    case 'catchUp':
      return text.catchUp({ ...odds, total: own.rivalTotal });
    case 'diploma':
      return (
        whyNotLikeliest(own, other, least) ?? (isMost ? text.diploma : text.diplomaOrMore)({ ...odds, diploma: least })
      );
    case 'rabbits':
      return least === 1 && !isMost
        ? text.anyRabbits(odds)
        : (isMost ? text.rabbits : text.rabbitsOrMore)({ ...odds, rabbits: least });
    case 'noCat':
      return text.fewerCats({ chance: Math.max(0, 1 - odds.chance), others: 1 - odds.others, other: name });
    default:
      return text[gain](odds);
  }
}

function whyKeep(own: Keeping, other: Keeping): string | null {
  const [text, left] = [abraCoachText().keeps, abraText().cards[own.left]];
  if (own.card === own.left) return text.same;
  const edge = biggestEdge(own, other);
  const isDecisive = isOneOf(['safe', 'win', 'catchUp', 'diploma'], edge?.gain);
  if (own.leftFor === 'self' && !isDecisive) return text.thenDraw({ left });
  if (edge) return whyCard(edge, own, own.left);
  return own.leftFor === 'rival' ? text.leaves({ left }) : null;
}

/** It would leave the player behind a rival who is sure to end the game. */
const isTooLittle = ({ options, total, rivalTotal }: Offer) => rivalTotal >= options.goal && total < rivalTotal;

function whyTake(offer: Offer): string {
  const text = abraCoachText().takes;
  const { options, points, total, rivalTotal, risk, potionRisk } = offer;
  if (offer.endsExam && total >= Math.max(options.goal, rivalTotal))
    return (total > rivalTotal ? text.wins : text.sharesWin)({ total });
  if (offer.stranded > 0) return text.strands({ points });
  if (offer.top === offer.diploma) return text.biggest({ points });
  if (offer.safeTops === 0) return text.noSafeTop({ points });
  if (offer.safeTops === null && (potionRisk ?? risk) > 0)
    return potionRisk === null ? text.risky({ points, risk }) : text.riskyWithPotion({ points, risk: potionRisk });
  return total >= options.goal ? text.reachesGoal({ total }) : text.banks({ points });
}

function whyDecline(offer: Offer): string {
  const [text, pile] = [abraCoachText().declines, offer.safest];
  const { options, diploma, points, total, rivalTotal, threat, top, risk, potionRisk } = offer;
  if (isTooLittle(offer)) return text.behind({ diploma, total, rival: rivalTotal });
  // A card that cannot fail is the plainer reason, unless the diploma reaches the goal and so looks like a win.
  if (threat !== null && (total >= options.goal || (risk > 0 && potionRisk !== 0)))
    return text.threatened({ diploma, total, threat });
  if (offer.safeTops !== null) return text.safeTops({ diploma, points, count: offer.safeTops });
  if (potionRisk === 0 && risk > 0) return text.safePotion({ diploma, points });
  if (potionRisk !== null && potionRisk < risk) return text.withPotion({ diploma, points, risk: potionRisk });
  if (top === diploma) return text.bonus({ pile, risk });
  return risk === 0 ? text.safePile({ diploma, points, pile }) : text.bigger({ diploma, points, top, pile, risk });
}

/** What makes one move better than another. Where no figure on the table does, it gives the chances of winning. */
export function reasonFor(better: Appraisal<AbraFacts>, worse: Appraisal<AbraFacts>): string {
  const [text, own, other] = [abraCoachText(), better.facts, worse.facts];
  if ('diploma' in own) return own.action === 'take' ? whyTake(own) : whyDecline(own);
  const found =
    'pile' in own && 'pile' in other
      ? whyDraw(own, other)
      : 'left' in own && 'left' in other
        ? whyKeep(own, other)
        : null;
  if (found) return found;
  const name = 'pile' in own && 'pile' in other ? nameBeside(own, other) : text.others.keep;
  const isClose = better.winChance < worse.winChance || percent(better.winChance) === percent(worse.winChance);
  const riskier = 'pile' in own && 'pile' in other ? whyRiskier(own, other, name, isClose) : null;
  if (riskier || isClose) return riskier ?? text.close({ other: name });
  return isCalibrated(own.options)
    ? text.winsMore({ chance: better.winChance, others: worse.winChance, other: name })
    : text.ratedHigher({ other: name });
}

export function oddsOf(facts: AbraFacts): string {
  const text = abraCoachText().odds;
  if ('pile' in facts) return text.draw({ risk: riskOf(facts), diploma: chanceOf(facts, 'diploma') });
  if ('left' in facts) return text.keep({ left: abraText().cards[facts.left] });
  if (isTooLittle(facts) && facts.action === 'take')
    return text.behind({ total: facts.total, rival: facts.rivalTotal });
  return text[facts.action]({ points: facts.points });
}
