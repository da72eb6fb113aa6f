import { zooText } from '../../../../generated/text/zoo-table.ts';
import { itemAt } from '../../../core/lists.ts';
import type { Rect } from '../../../scene/geometry.ts';
import { changeSelection, selection } from '../../../scene/selection.ts';
import { Control } from '../../../ui/control.tsx';
import { useWatch } from '../../../ui/hooks.ts';
import { cardName } from '../describe.ts';
import type { ZooCard } from '../engine/cards.ts';
import { playMove } from '../engine/moves.ts';
import { handCards } from '../scene/layout.ts';
import { type HandCard, sortedHand } from '../scene/pieces.ts';
import { CardNotes, type ZooHudProps } from './notes.tsx';

/** The card that the player has picked from the hand. It is not played until a claim is pressed. */
export function usePickedCard({ status }: ZooHudProps): HandCard | undefined {
  const { selected } = useWatch(selection);
  return sortedHand(status.shown.view).find(({ id }) => id === selected);
}

interface HandProps {
  readonly hud: ZooHudProps;
  readonly newCard: ZooCard | undefined;
  /** Where the cards lie, if not in a row. */
  readonly places?: readonly Rect[];
}

export function Hand({ hud, newCard, places: given }: HandProps) {
  const { status, layout } = hud;
  const picked = usePickedCard(hud);
  const hand = sortedHand(status.shown.view);
  const places = given ?? handCards(layout, hand.length);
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
        explain={() => <CardNotes cards={[card]} options={hud.status.shown.view.options} />}
      />
    );
  });
}
