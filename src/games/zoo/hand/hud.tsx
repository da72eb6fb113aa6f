import './hand.css';
import { handText } from '../../../../generated/text/hand.ts';
import { zooText } from '../../../../generated/text/zoo-table.ts';
import { boxStyle, Control } from '../../../ui/control.tsx';
import type { HudProps } from '../../../ui/hud.ts';
import { Pieces } from '../../../ui/pieces.tsx';
import { cardName } from '../describe.ts';
import { isInDanger } from '../drama.ts';
import type { ZooEvent, ZooView } from '../engine/types.ts';
import { Hand, usePickedCard } from '../hud/hand.tsx';
import { ClaimsArea, ZooPrompt } from '../hud/hud.tsx';
import { Deck } from '../hud/middle.tsx';
import { CardNotes, type ZooHudProps } from '../hud/notes.tsx';
import { OwnCards } from '../hud/own-cards.tsx';
import { CallButton, StandingClaim } from '../hud/standing-claim.tsx';
import { useTip } from '../hud/tips.ts';
import { unclaimedCard } from '../scene/pieces.ts';
import type { ZooHandLayout } from './layout.ts';
import { heldPlaces, zooHandPieces } from './pieces.ts';

function Stake({ hud: { status, layout } }: { hud: ZooHudProps }) {
  const { view } = status.shown;
  const text = zooText();
  if (view.pile.length === 0) return null;
  return (
    <p class="hand-stake" style={boxStyle(layout.pile)}>
      <span>{text.pile({ count: view.pile.length })}</span>
      {isInDanger(view, status.shown.desk) && <b>{text.fatalStake}</b>}
    </p>
  );
}

/** The deck's place, where its top card is turned up for the one who has played it. */
function TopCard({ hud }: { hud: ZooHudProps }) {
  const { view } = hud.status.shown;
  const text = zooText();
  const drawn = unclaimedCard(view);
  if (drawn) {
    const explain = () => <CardNotes cards={[drawn]} options={view.options} />;
    return <Control rect={hud.layout.deck} class="over-card" label={cardName(drawn)} explain={explain} />;
  }
  return (
    <Deck hud={hud}>
      <span class="deck-caption">
        {hud.status.moves.includes('draw') ? handText().orDeck : text.deck({ count: view.deckSize })}
      </span>
    </Deck>
  );
}

export function ZooHand(hud: HudProps<ZooView, ZooEvent, ZooHandLayout>) {
  const { status, layout } = hud;
  const { view } = status.shown;
  const [tip, picked] = [useTip(hud), usePickedCard(hud)];
  return (
    <div class="hand-layout takes-taps">
      <Pieces pieces={zooHandPieces(status.shown, layout, picked?.id)} />
      <StandingClaim hud={hud} />
      <Stake hud={hud} />
      <ZooPrompt hud={hud} tip={tip} idle="" />
      <Hand hud={hud} newCard={tip?.card} places={heldPlaces(view, layout)} />
      <TopCard hud={hud} />
      <ClaimsArea hud={hud} />
      <CallButton hud={hud} />
      <OwnCards hud={hud} />
    </div>
  );
}
