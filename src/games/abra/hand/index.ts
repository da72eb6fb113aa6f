import { handText } from '../../../../generated/text/hand.ts';
import { itemAt } from '../../../core/lists.ts';
import { profilesAt } from '../../../ui/stand-ins.ts';
import type { GameHand } from '../../hands.ts';
import type { AbraEvent, AbraView } from '../engine/types.ts';
import { AbraHand } from './hud.tsx';
import { type AbraHandLayout, abraHandLayout } from './layout.ts';

export const hand: GameHand<AbraView, AbraEvent, AbraHandLayout> = {
  layOut: abraHandLayout,
  Hud: AbraHand,
  lookUp(move, { desk }, profiles) {
    const { seat, eventType } = move;
    const profile = itemAt(profilesAt(move, profiles), seat);
    if (eventType === 'took') return { line: handText().takes(profile), fillsScreen: false };
    // Nearly every move is a draw, so only one's own covers the piles.
    return eventType === 'drew' ? { line: handText().draws(profile), fillsScreen: seat === desk } : null;
  },
};
