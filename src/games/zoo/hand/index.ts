import { handText } from '../../../../generated/text/hand.ts';
import { zooText } from '../../../../generated/text/zoo-table.ts';
import { itemAt } from '../../../core/lists.ts';
import { profilesAt } from '../../../ui/stand-ins.ts';
import type { GameHand } from '../../hands.ts';
import type { ZooEvent, ZooView } from '../engine/types.ts';
import { ZooHand } from './hud.tsx';
import { type ZooHandLayout, zooHandLayout } from './layout.ts';

export const hand: GameHand<ZooView, ZooEvent, ZooHandLayout> = {
  layOut: zooHandLayout,
  Hud: ZooHand,
  lookUp(move, { view }, profiles) {
    const { seat, eventType } = move;
    const bid = view.bids.at(-1);
    if (eventType !== 'called' || !bid) return null;
    // A friend far away may call a claim that the stage, and so this hand, has yet to show.
    if (seat !== view.toAct) return { line: handText().called, fillsScreen: true };
    const named = profilesAt(move, profiles);
    const { name: claimer, isYou: isYourClaim } = itemAt(named, bid.seat);
    const line = handText().calls({ ...itemAt(named, seat), claimer, isYourClaim, claim: zooText().animals(bid) });
    return { line, fillsScreen: true };
  },
};
