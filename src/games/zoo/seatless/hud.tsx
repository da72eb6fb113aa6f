import './hud.css';
import { seatlessZooText } from '../../../../generated/text/seatless.ts';
import { zooText } from '../../../../generated/text/zoo-table.ts';
import { itemAt } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { centreOf, type Rect, rectAround } from '../../../scene/geometry.ts';
import { boxStyle } from '../../../ui/control.tsx';
import { WithName } from '../../../ui/name.tsx';
import { Title } from '../../../ui/prompt.tsx';
import { SeatlessPlate } from '../../../ui/seatless/plate.tsx';
import { callStepOf } from '../chart-state.ts';
import { isFaceOff, isInDanger } from '../drama.ts';
import type { ZooView } from '../engine/types.ts';
import { penaltiesOf } from '../hud/hud.tsx';
import type { ZooHudProps } from '../hud/notes.tsx';
import { OwnCards } from '../hud/own-cards.tsx';
import { FaceOff, Stamp, verdictOf } from '../hud/showdown.tsx';
import { seatsOnShow } from '../scene/pieces.ts';
import { ClaimToBeat, Ladder } from './claims.tsx';

/** Whose turn it is and what they have to decide. A call of one card, which has no face-off, is told here too. */
function Turn({ status, layout, profiles, news }: ZooHudProps) {
  const { toAct, phase, winners } = status.shown.view;
  if (winners.length > 0) return null;
  return (
    <p class="whose-turn" style={boxStyle(layout.prompt)}>
      {toAct === null ? (
        <span class="news">{news}</span>
      ) : (
        <WithName
          key={toAct}
          profile={itemAt(profiles, toAct)}
          line={(name) => seatlessZooText().turn({ name, phase })}
        />
      )}
    </p>
  );
}

const beneath = ({ x, y, width, height }: Rect) => ({ left: `${x + width / 2}px`, top: `${y + height}px` });

function Stacks({ status, layout }: ZooHudProps) {
  const { view } = status.shown;
  const text = zooText();
  const count = view.pile.length;
  return (
    <>
      <p class="stack-label deck-size" style={beneath(layout.deck)}>
        {text.deck({ count: view.deckSize })}
      </p>
      <p class="stack-label" style={beneath(layout.pile)}>
        <b key={count}>{count > 0 ? text.pile({ count }) : text.emptyPile}</b>
        {count > 0 && view.scores.some((_, seat) => isInDanger(view, seat)) && (
          <span class="fatal">{text.fatalStake}</span>
        )}
      </p>
    </>
  );
}

function Bidding(hud: ZooHudProps) {
  const { claim } = hud.layout;
  const verdict = verdictOf(hud.status.shown);
  return (
    <>
      {verdict ? (
        <Stamp verdict={verdict} rect={rectAround(centreOf(claim), claim.width * 0.66, claim.height * 0.64)} />
      ) : (
        <ClaimToBeat {...hud} />
      )}
      <Ladder {...hud} />
      <OwnCards hud={hud} />
      <Stacks {...hud} />
      <Turn {...hud} />
    </>
  );
}

function standingOf(view: ZooView, seat: Seat) {
  const loser = view.showdown?.loser ?? null;
  if (view.winners.includes(seat)) return 'ahead';
  if (loser !== null) return loser === seat ? 'behind' : 'waiting';
  return view.toAct === seat ? 'acting' : isInDanger(view, seat) ? 'behind' : 'waiting';
}

export function SeatlessZooHud(hud: ZooHudProps) {
  const { shown } = hud.status;
  const { view } = shown;
  return (
    <>
      <Title hud={hud}>{zooText().title({ round: view.round })}</Title>
      {callStepOf(shown) && isFaceOff(view) ? <FaceOff hud={hud} /> : <Bidding {...hud} />}
      {penaltiesOf(shown).map((penalty, seat) => (
        <SeatlessPlate
          key={seat}
          {...penalty}
          hud={hud}
          seat={seat}
          standing={standingOf(view, seat)}
          class={seatsOnShow(view).includes(seat) ? '' : 'offstage'}
        />
      ))}
    </>
  );
}
