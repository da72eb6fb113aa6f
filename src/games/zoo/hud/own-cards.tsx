import './own-cards.css';
import { zooText } from '../../../../generated/text/zoo-table.ts';
import { sum } from '../../../core/lists.ts';
import { listed } from '../../../text/language.ts';
import { Control } from '../../../ui/control.tsx';
import { Painted, Picture } from '../../../ui/picture.tsx';
import { cardName, knownCardsHeading } from '../describe.ts';
import { ANIMALS, FACES, type ZooCard } from '../engine/cards.ts';
import { isWild } from '../engine/counting.ts';
import type { ZooOptions } from '../engine/options.ts';
import { isMineCrowded } from '../scene/layout.ts';
import { faceArt, knownPileCards } from '../scene/pieces.ts';
import { CardNotes, type ZooHudProps } from './notes.tsx';

/** Covers cards that are too many to read: the special cards, then each animal's total, the highest first. */
function Totals({ cards, options, unit }: { cards: readonly ZooCard[]; options: ZooOptions; unit: number }) {
  const faces = cards.map((card) => (isWild(card, options) ? { ...FACES[card], kind: 'wild' } : FACES[card]));
  const totals = (['wild', ...ANIMALS] as const)
    .map((name) => ({ name, total: sum(faces.map(({ kind, count }) => (kind === name ? count : 0))) }))
    .filter(({ total }) => total > 0)
    .sort((one, other) => other.total - one.total);
  return (
    <span class="totals">
      {cards.map(
        (card, index) => FACES[card].count === 0 && <Painted key={index} art={faceArt(card, 13 * unit, options)} />,
      )}
      {totals.map(({ name, total }) => (
        <span key={name} class="boast">
          <b>{total}</b>
          <Picture name={name} />
        </span>
      ))}
    </span>
  );
}

export function OwnCards({ hud: { status, layout } }: { hud: ZooHudProps }) {
  const { view } = status.shown;
  const cards = knownPileCards(view);
  if (cards.length === 0) return null;
  const heading = knownCardsHeading(view);
  const label = zooText().knownCards({ heading, cards: listed(cards.map(cardName)) });
  return (
    <Control
      rect={layout.mine}
      class="mine"
      label={label}
      explain={() => <CardNotes cards={cards} options={view.options} />}
    >
      <span>{heading}</span>
      {isMineCrowded(layout, cards.length) && <Totals cards={cards} options={view.options} unit={layout.unit} />}
    </Control>
  );
}
