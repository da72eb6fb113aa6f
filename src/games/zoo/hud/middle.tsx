import './middle.css';
import { itemAt } from '../../../core/lists.ts';
import { listed } from '../../../text/catalogue.ts';
import { tableText } from '../../../text/en/table.ts';
import { CardStrip } from '../../../ui/card-notes.tsx';
import { boxStyle, Control } from '../../../ui/control.tsx';
import { Picture } from '../../../ui/picture.tsx';
import { nameOrYou } from '../../../ui/profiles.ts';
import { cardName, describeBid } from '../describe.ts';
import { LOSING_PENALTY } from '../engine/cards.ts';
import { DECK, faceArt, ownPileCards, unclaimedCard } from '../scene/pieces.ts';
import { zooText } from '../text/en/table.ts';
import { Boast, CardNotes, type ZooHudProps } from './notes.tsx';

const CLAIMS_EXPLAINED = 10;
const DECK_EXPLAINED = 21;

export function Deck({ hud: { status, layout, guidance, play } }: { hud: ZooHudProps }) {
  const text = zooText();
  const size = text.deck(status.shown.view.deckSize);
  const isOffered = status.moves.includes('draw');
  const openDeck = status.shown.view.laidOpen?.deck;
  return (
    <>
      <Control
        rect={layout.deck}
        class="over-card"
        label={isOffered ? `${text.playDeck}${tableText().stop}${size}` : size}
        onPress={isOffered && (() => play('draw'))}
        move="draw"
        pointed={guidance?.moves[0] === 'draw'}
        shortcut="D"
        piece={DECK}
        explain={() =>
          openDeck ? (
            <CardStrip
              arts={openDeck.slice(0, DECK_EXPLAINED).map((card) => faceArt(card, 34))}
              label={tableText().inOrder}
            />
          ) : (
            <p>{text.deckRule}</p>
          )
        }
      >
        {isOffered && <span class="deck-offer">{text.playDeck}</span>}
      </Control>
      <p class="stack-label" style={boxStyle(layout.deckLabel)} aria-hidden="true">
        <b>{size}</b>
      </p>
    </>
  );
}

export function Pile({ hud: { status, layout } }: { hud: ZooHudProps }) {
  const { view, desk } = status.shown;
  const text = zooText();
  const atStake = itemAt(view.scores, desk) + view.pile.length;
  const lines = [text.pile(view.pile.length), ...(view.pile.length > 0 ? [text.stake(atStake, LOSING_PENALTY)] : [])];
  const drawn = unclaimedCard(view);
  return (
    <>
      <Control
        rect={layout.pile}
        class="over-card zoo-pile"
        label={lines.join(tableText().stop)}
        explain={() => (drawn ? <CardNotes cards={[drawn]} /> : <p>{text.pileRule}</p>)}
      />
      <p class="stack-label" style={boxStyle(layout.pileLabel)} aria-hidden="true">
        <b>{lines[0]}</b>
        <span class={atStake >= LOSING_PENALTY ? 'fatal' : ''}>{lines[1]}</span>
      </p>
    </>
  );
}

export function StandingClaim({ hud: { status, layout, profiles } }: { hud: ZooHudProps }) {
  const { bids } = status.shown.view;
  const last = bids.at(-1);
  if (!last) return null;
  return (
    <p class="standing-claim" style={boxStyle(layout.claim)} key={bids.length}>
      <bdi class="name">{zooText().claimedBy(nameOrYou(itemAt(profiles, last.seat)))}</bdi>
      <span aria-hidden="true">
        <Boast claim={last} />
      </span>
      <span class="in-words">{zooText().animals(last)}</span>
    </p>
  );
}

export function OwnCards({ hud: { status, layout } }: { hud: ZooHudProps }) {
  const cards = ownPileCards(status.shown.view);
  if (cards.length === 0) return null;
  const heading = status.shown.view.laidOpen ? zooText().inPile : zooText().mine;
  const label = `${heading}: ${listed(cards.map(cardName))}`;
  return (
    <Control rect={layout.mine} class="mine" label={label} explain={() => <CardNotes cards={cards} />}>
      <span>{heading}</span>
    </Control>
  );
}

/** The round's claims, newest last. Those that no longer fit are in the explanation and the log. */
export function Ribbon({ hud: { status, layout, profiles } }: { hud: ZooHudProps }) {
  const { bids } = status.shown.view;
  if (bids.length === 0) return null;
  const recent = bids.slice(-CLAIMS_EXPLAINED);
  const explain = () => (
    <>
      <h3>{zooText().claims}</h3>
      {recent.map((bid) => (
        <p key={`${bid.count}${bid.animal}`}>{describeBid(bid, profiles)}</p>
      ))}
    </>
  );
  return (
    <Control rect={layout.ribbon} class="ribbon" label={zooText().claims} explain={explain}>
      {recent.toReversed().map((bid) => (
        <span key={`${bid.count}${bid.animal}`} class="chip">
          <Picture name={itemAt(profiles, bid.seat).face} class="by" />
          <Boast claim={bid} />
        </span>
      ))}
    </Control>
  );
}

/** Each rival's latest boast, and whether a card came with it. */
export function Bubbles({ hud: { status, layout } }: { hud: ZooHudProps }) {
  const { bids, laidOpen } = status.shown.view;
  const { playing } = status;
  if (laidOpen) return null;
  const text = zooText();
  return layout.bubbles.map((place, seat) => {
    const bid = bids.findLast((made) => made.seat === seat);
    const isCalling = playing?.type === 'called' && playing.caller === seat;
    if (!place || !(bid || isCalling)) return null;
    return (
      <p key={seat} class="bubble-place" style={boxStyle(place)} aria-hidden="true">
        {bid && !isCalling ? (
          <span key={`${bid.count}${bid.animal}`} class={bid === bids.at(-1) ? 'bubble latest' : 'bubble'}>
            <Boast claim={bid} />
            <small>{bid.from ? text.withCard[bid.from] : text.noCard}</small>
          </span>
        ) : (
          <b class="bubble calling">{text.call}</b>
        )}
      </p>
    );
  });
}
