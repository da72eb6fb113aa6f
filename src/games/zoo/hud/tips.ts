import { zooText } from '../../../../generated/text/zoo-table.ts';
import { isOneOf, itemAt } from '../../../core/lists.ts';
import { useFirstTime } from '../../../ui/first-time.ts';
import { ANIMALS, FACES, type ZooCard } from '../engine/cards.ts';
import type { ZooHudProps } from './notes.tsx';

export interface Tip {
  readonly line: string;
  /** The card of the hand that it is about, unless it is about the deck. */
  readonly card?: ZooCard;
}

/** What a special card does, in one sentence. An animal needs none. */
export function introductionOf(card: ZooCard): string | null {
  const { kind } = FACES[card];
  return isOneOf(ANIMALS, kind) ? null : zooText().introductions[kind];
}

/**
 * Something that this player has never had explained: one a round at most, and none before the match has had a call.
 * People who share a device get none: a note that failed to come would tell what someone else had held.
 */
export function useTip({ status: { shown, moves }, profiles, guidance }: ZooHudProps): Tip | undefined {
  const { view, desk } = shown;
  const isFirstTurn = moves.some((move) => move.startsWith('play')) && view.bids.every(({ seat }) => seat !== desk);
  const isListening = itemAt(profiles, desk).isYou && !guidance && isFirstTurn && view.history.length > 0;
  const specials = view.hand.filter((card) => introductionOf(card) !== null);
  const topics = [...specials.map((card) => FACES[card].kind), ...(moves.includes('draw') ? ['deck'] : [])];
  const topic = useFirstTime('zoo', isListening ? topics : []);
  if (topic === 'deck') return { line: zooText().deckTip };
  const card = specials.find((each) => FACES[each].kind === topic);
  return card && { card, line: zooText().newCard({ introduction: introductionOf(card) ?? '' }) };
}
