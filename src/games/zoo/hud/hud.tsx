import './hud.css';
import { zooText } from '../../../../generated/text/zoo-table.ts';
import { itemAt, replaceAt } from '../../../core/lists.ts';
import { Icon } from '../../../ui/picture.tsx';
import { Plate } from '../../../ui/plate.tsx';
import { Prompt, Title } from '../../../ui/prompt.tsx';
import { callStepOf, turnPhaseOf } from '../chart-state.ts';
import { cardName, seatFacts } from '../describe.ts';
import { isFaceOff } from '../drama.ts';
import type { ZooCard } from '../engine/cards.ts';
import { parseMove } from '../engine/moves.ts';
import { liesOpen } from '../engine/options.ts';
import { seatsOnShow, unclaimedCard, type ZooShown } from '../scene/pieces.ts';
import { AnimalOrder, Claims, SecondThought, useRaise } from './claims.tsx';
import { Hand, usePickedCard } from './hand.tsx';
import { Deck, Pile } from './middle.tsx';
import type { ZooHudProps } from './notes.tsx';
import { OwnCards } from './own-cards.tsx';
import { FaceOff, NextRound, Stamp, verdictOf } from './showdown.tsx';
import { CallButton, EarlierClaims, StandingClaim } from './standing-claim.tsx';
import { type Tip, useCardTip, useTip } from './tips.ts';

const NARROW_PLATE = 100;
/** A larger hand is counted only in its plate's explanation. */
const LOW_HAND = 2;

function taskOf({ status: { shown, moves } }: ZooHudProps, picked: ZooCard | undefined): string {
  const { tasks } = zooText();
  const drawn = unclaimedCard(shown.view);
  const { options, pile } = shown.view;
  if (picked) return tasks.claimWith({ card: cardName(picked), isOpen: liesOpen(options, pile.length, 'hand') });
  if (turnPhaseOf(shown) === 'claiming') return drawn ? tasks.claimDrawn({ card: cardName(drawn) }) : tasks.claimOwed;
  if (turnPhaseOf(shown) === 'opening') return tasks.open;
  return moves.length === 1 ? tasks.callOnly : tasks.raise;
}

/** What to do, or what a special card does. Between turns it says `idle`, or else whose turn it is. */
export function ZooPrompt({ hud, tip, idle }: { hud: ZooHudProps; tip: Tip | undefined; idle?: string }) {
  const { status, profiles } = hud;
  const { view } = status.shown;
  const text = zooText();
  const picked = usePickedCard(hud)?.card;
  const inPlay = status.activity === 'input' ? (picked ?? unclaimedCard(view)) : null;
  const cardTip = useCardTip(hud, inPlay);
  const line = inPlay ? cardTip : tip?.line;
  // A puzzle that begins in mid-turn needs the table's own line, which says what has been played already.
  const isOpenQuestion = status.activity === 'input' && hud.guidance?.moves.length === 0 && !hud.guidance.isLesson;
  const given = hud.guidance ?? (line ? { line, moves: [], isLesson: false } : null);
  const guidance = isOpenQuestion && turnPhaseOf(status.shown) === 'claiming' ? null : given;
  const whoseTurn = view.toAct === null ? hud.news : text.turnOf(itemAt(profiles, view.toAct));
  const isOwnMoveShowing = status.activity === 'showing' && view.toAct === view.seat;
  const news = status.proposed ? text.secondThought : isOwnMoveShowing ? '' : (idle ?? whoseTurn);
  return <Prompt hud={{ ...hud, guidance, news }} task={taskOf(hud, picked)} />;
}

export function ClaimsArea({ hud }: { hud: ZooHudProps }) {
  const { activity, proposed } = hud.status;
  const raise = useRaise(hud);
  const move = parseMove(proposed ?? '');
  if (move) return <SecondThought hud={hud} move={move} />;
  if (activity === 'input') return <Claims hud={hud} raise={raise} />;
  if (activity === 'waiting') return <NextRound hud={hud} rect={hud.layout.claims} />;
  return activity === 'curtain' || activity === 'locked' ? null : <AnimalOrder hud={hud} />;
}

function Bidding({ hud }: { hud: ZooHudProps }) {
  const { shown, playing } = hud.status;
  const tip = useTip(hud);
  const verdict = verdictOf(shown);
  const isOver = shown.view.winners.length > 0;
  return (
    <>
      <ZooPrompt hud={hud} tip={tip} />
      {playing?.type !== 'dealt' && <Hand hud={hud} newCard={tip?.card} />}
      {!isOver && <ClaimsArea hud={hud} />}
      {!verdict && !isOver && <CallButton hud={hud} />}
      <Deck hud={hud} />
      <Pile hud={hud} />
      {verdict ? (
        <Stamp verdict={verdict} rect={hud.layout.claim} />
      ) : (
        <StandingClaim hud={hud} isOutlined={hud.layout.mode === 'tall' && !isOver} />
      )}
      <OwnCards hud={hud} />
      {!hud.isScripted && <EarlierClaims hud={hud} />}
    </>
  );
}

/** Each plate's penalty cards, with stripes for what the pile would add. */
export function penaltiesOf(shown: ZooShown) {
  const { view } = shown;
  // The pile moves only when play goes on, but it counts from the verdict.
  const verdict = verdictOf(shown);
  const scores = verdict ? replaceAt(view.scores, verdict.loser, verdict.total) : view.scores;
  return scores.map((score, seat) => ({
    score,
    goal: view.options.limit,
    pending: verdict ? 0 : view.pile.length,
    flag: <i class="penalty-mark" />,
    facts: seatFacts({ ...view, scores }, seat),
  }));
}

function Plates({ hud }: { hud: ZooHudProps }) {
  const { shown } = hud.status;
  const { view } = shown;
  const onShow = seatsOnShow(view);
  return penaltiesOf(shown).map((penalty, seat) => {
    const { figure, plate } = itemAt(hud.layout.seats, seat);
    return (
      <Plate
        key={seat}
        {...penalty}
        hud={hud}
        seat={seat}
        class={`${onShow.includes(seat) ? '' : 'offstage'} ${plate.width < NARROW_PLATE * hud.layout.unit ? 'narrow' : ''}`}
      >
        {figure && !isFaceOff(view) && itemAt(view.handSizes, seat) <= LOW_HAND && (
          <>
            <Icon name="cards" />
            {itemAt(view.handSizes, seat)}
          </>
        )}
      </Plate>
    );
  });
}

export function ZooHud(hud: ZooHudProps) {
  const { shown } = hud.status;
  return (
    <>
      <Title hud={hud}>{zooText().title({ round: shown.view.round })}</Title>
      {callStepOf(shown) && isFaceOff(shown.view) ? <FaceOff hud={hud} /> : <Bidding hud={hud} />}
      <Plates hud={hud} />
    </>
  );
}
