import { zooText } from '../../../../generated/text/zoo-table.ts';
import { isOneOf, itemAt } from '../../../core/lists.ts';
import { useFirstTime } from '../../../ui/first-time.ts';
import { ANIMALS, FACES, type ZooCard } from '../engine/cards.ts';
import type { ZooHudProps } from './notes.tsx';

export interface Tip {
  readonly line: string;
  /** The card of the hand that it is about, if any. */
  readonly card?: ZooCard;
}

/** What a special card does, in one sentence. An animal needs none. */
export function introductionOf(card: ZooCard): string | null {
  const { kind } = FACES[card];
  return isOneOf(ANIMALS, kind) ? null : zooText().introductions[kind];
}

/** People who share a device get no tips: a note that failed to come would tell what someone else had held. */
const wantsTips = ({ status: { shown, activity }, profiles, guidance, isTimed }: ZooHudProps) =>
  activity === 'input' && itemAt(profiles, shown.desk).isYou && !guidance && !isTimed && shown.view.history.length > 0;

/** Something that this player has never had explained: one a turn, one card a round, and none before a first call. */
export function useTip(hud: ZooHudProps): Tip | undefined {
  const { shown, moves } = hud.status;
  const { view, desk } = shown;
  const may = (action: string) => moves.some((move) => move.startsWith(action));
  const isFirstTurn = may('play') && view.bids.every(({ seat }) => seat !== desk);
  const specials = isFirstTurn ? view.hand.filter((card) => introductionOf(card) !== null) : [];
  const topics = [
    ...specials.map((card) => FACES[card].kind),
    ...(may('draw') ? ['deck'] : []),
    ...(may('play') && may('claim') ? ['bare'] : []),
  ];
  const topic = useFirstTime('zoo', wantsTips(hud) ? topics : []);
  if (topic === 'deck') return { line: zooText().deckTip };
  if (topic === 'bare') return { line: zooText().bareTip };
  const card = specials.find((each) => FACES[each].kind === topic);
  return card && { card, line: zooText().newCard({ introduction: introductionOf(card) ?? '' }) };
}

/** What to say of the card that waits for its claim: what it does, or once, that the claim may be a bluff. */
export function useCardTip(hud: ZooHudProps, card: ZooCard | null | undefined): string | null {
  const introduction = card ? introductionOf(card) : null;
  const topic = useFirstTime('zoo', card && !introduction && wantsTips(hud) ? ['bluff'] : []);
  return topic ? zooText().bluffTip : introduction;
}
