import './middle.css';
import type { ComponentChildren } from 'preact';
import { tableText } from '../../../../generated/text/page.ts';
import { zooText } from '../../../../generated/text/zoo-table.ts';
import type { Rect } from '../../../scene/geometry.ts';
import { changeSelection } from '../../../scene/selection.ts';
import { CardStrip } from '../../../ui/card-notes.tsx';
import { Control, type Press } from '../../../ui/control.tsx';
import { noteNewControls } from '../../../ui/tap-guard.ts';
import { isInDanger } from '../drama.ts';
import { liesOpen } from '../engine/options.ts';
import { stackIn } from '../scene/layout.ts';
import { DECK, faceArt, topCardWidth, unclaimedCard } from '../scene/pieces.ts';
import { usePickedCard } from './hand.tsx';
import { CardNotes, type ZooHudProps } from './notes.tsx';
import { mayReplaceWaiting } from './waiting-move.ts';

const DECK_EXPLAINED = 21;
/** Until the deck is this low it cannot end the match soon, and only its explanation gives its size. */
const LOW_DECK = 50;

/** Clear of a stack, and of a wider card that lies on it. */
function besideStack(zone: Rect, topWidth = 0) {
  const { width } = stackIn(zone);
  return { marginLeft: `${width * 1.14 + Math.max(0, topWidth - width) / 2}px` };
}

/** The deck then makes another move than it did, so a second tap must not count. */
function putBack(): void {
  changeSelection({ selected: null });
  noteNewControls();
}

/** `children` take the place of the words beside it. */
export function Deck({ hud, children }: { hud: ZooHudProps; children?: ComponentChildren }) {
  const { status, layout, guidance } = hud;
  const text = zooText();
  const { options, pile } = status.shown.view;
  const picked = usePickedCard(hud);
  const size = text.deck({ count: status.shown.view.deckSize });
  const isOffered = status.moves.includes('draw');
  const canPress = isOffered || mayReplaceWaiting(hud, 'draw');
  const openDeck = status.shown.view.laidOpen?.deck;

  // With a card picked, the player has probably taken the deck for the pile.
  function press(how: Press): void {
    if (isOffered && !picked) hud.play('draw');
    else if (isOffered && how.byTouch) putBack();
    else hud.propose('draw', how);
  }

  return (
    <Control
      rect={layout.deck}
      class={`stack deck ${picked ? 'unwanted' : ''}`}
      label={canPress ? `${text.playDeck}${tableText().stop}${size}` : size}
      onPress={canPress && press}
      move={isOffered ? 'draw' : undefined}
      pointed={guidance?.moves[0] === 'draw'}
      shortcut="D"
      piece={DECK}
      explain={() =>
        openDeck ? (
          <CardStrip
            arts={openDeck.slice(0, DECK_EXPLAINED).map((card) => faceArt(card, 34, options))}
            label={tableText().inOrder}
          />
        ) : (
          <>
            <h3>{size}</h3>
            <p>{text.deckRule({ isOpen: liesOpen(options, pile.length, 'deck') })}</p>
          </>
        )
      }
    >
      {children ?? (
        <span class="beside" style={besideStack(layout.deck)}>
          <small>{status.shown.view.deckSize <= LOW_DECK ? size : text.deckName}</small>
          {canPress && <span class="deck-offer">{text.playDeck}</span>}
        </span>
      )}
    </Control>
  );
}

export function Pile({ hud: { status, layout } }: { hud: ZooHudProps }) {
  const { view } = status.shown;
  const text = zooText();
  const size = view.pile.length > 0 ? text.pile({ count: view.pile.length }) : text.emptyPile;
  const isFatal = view.pile.length > 0 && view.scores.some((_, seat) => isInDanger(view, seat));
  const drawn = unclaimedCard(view);
  return (
    <Control
      rect={layout.pile}
      class="stack zoo-pile"
      label={isFatal ? size + tableText().stop + text.fatalStake : size}
      explain={() =>
        drawn ? (
          <CardNotes cards={[drawn]} options={view.options} />
        ) : (
          <p>{text.pileRule({ limit: view.options.limit })}</p>
        )
      }
    >
      <span class="beside" style={besideStack(layout.pile, topCardWidth(view, layout))}>
        <b>{size}</b>
        {isFatal && <small class="fatal">{text.fatalStake}</small>}
      </span>
    </Control>
  );
}
