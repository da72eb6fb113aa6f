import { zooText } from '../../../../generated/text/zoo-table.ts';
import { isOneOf, itemAt } from '../../../core/lists.ts';
import { changeSelection, selection } from '../../../scene/selection.ts';
import { Control } from '../../../ui/control.tsx';
import { useFirstTime } from '../../../ui/first-time.ts';
import { useWatch } from '../../../ui/hooks.ts';
import { cardName } from '../describe.ts';
import { ANIMALS, FACES, type ZooCard } from '../engine/cards.ts';
import { playMove } from '../engine/moves.ts';
import { handCards } from '../scene/layout.ts';
import { type HandCard, sortedHand } from '../scene/pieces.ts';
import { CardNotes, type ZooHudProps } from './notes.tsx';

/** The card that the player has picked from the hand. It is not played until a claim is pressed. */
export function usePickedCard({ status }: ZooHudProps): HandCard | undefined {
  const { selected } = useWatch(selection);
  return sortedHand(status.shown.view).find(({ id }) => id === selected);
}

/** What a special card does, in one sentence. An animal needs none. */
export function introductionOf(card: ZooCard): string | null {
  const { kind } = FACES[card];
  return isOneOf(ANIMALS, kind) ? null : zooText().introductions[kind];
}

/**
 * A special card in the hand that this player has never had explained. It counts as explained when the turn ends.
 * People who share a device get none: a note that failed to come would tell what someone else had held.
 */
export function useNewCard({ status, profiles, guidance }: ZooHudProps): ZooCard | undefined {
  const { view, desk } = status.shown;
  const isListening = itemAt(profiles, desk).isYou && !guidance;
  const isSpecial = (card: ZooCard) => introductionOf(card) !== null && status.moves.includes(playMove(card));
  const specials = isListening ? view.hand.filter(isSpecial) : [];
  const kind = useFirstTime(
    'zoo',
    specials.map((card) => FACES[card].kind),
  );
  return specials.find((card) => FACES[card].kind === kind);
}

export function Hand({ hud, newCard }: { hud: ZooHudProps; newCard: ZooCard | undefined }) {
  const { status, layout } = hud;
  const picked = usePickedCard(hud);
  const hand = sortedHand(status.shown.view);
  const places = handCards(layout, hand.length);
  const canUndo = status.proposed !== undefined;
  return hand.map(({ id, card, copy }, index) => {
    const isOffered = status.moves.includes(playMove(card));
    const isPicked = picked?.id === id;
    function pick(): void {
      if (canUndo) hud.undo();
      changeSelection({ selected: isPicked && !canUndo ? null : id });
    }
    return (
      <Control
        key={id}
        rect={itemAt(places, index)}
        class={`over-card hand-card ${canUndo ? 'any-time' : ''} ${card === newCard && copy === 0 && !picked ? 'new-card' : ''}`}
        label={isOffered ? zooText().play({ card: cardName(card) }) : cardName(card)}
        onPress={(isOffered || canUndo) && pick}
        move={isOffered && copy === 0 ? playMove(card) : undefined}
        pressed={isOffered ? isPicked : undefined}
        pointed={copy === 0 && picked?.card !== card && hud.guidance?.moves[0] === playMove(card)}
        shortcut={String(index + 1)}
        piece={id}
        explain={() => <CardNotes cards={[card]} />}
      />
    );
  });
}
