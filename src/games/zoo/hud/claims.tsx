import './claims.css';
import { useState } from 'preact/hooks';
import { zooText } from '../../../../generated/text/zoo-table.ts';
import { UNDO_MS } from '../../../charts/table-setup.ts';
import { boxStyle, Control } from '../../../ui/control.tsx';
import type { Guidance } from '../../../ui/hud.ts';
import { Icon, Picture } from '../../../ui/picture.tsx';
import { turnPhaseOf } from '../chart-state.ts';
import { ANIMALS } from '../engine/cards.ts';
import { type Claim, claimMove, lowestCount } from '../engine/claims.ts';
import { parseMove, playMove, type ZooMove } from '../engine/moves.ts';
import { usePickedCard } from './hand.tsx';
import { Boast, type ZooHudProps } from './notes.tsx';

const CLAIM_KEYS = ['Q', 'W', 'E', 'R', 'T'];

/** How far the stepper must go for an advised claim to be on offer. */
function raiseFor(guidance: Guidance | null, last: Claim | undefined): number {
  const advised = parseMove(guidance?.moves.at(-1) ?? '');
  return advised?.action === 'claim' ? advised.claim.count - lowestCount(last, advised.claim.animal) : 0;
}

type Raise = readonly [raise: number, setRaise: (raise: number) => void];

/**
 * How far the stepper has raised the claims. That lasts for the whole turn, through an Undo or a card from the deck.
 * New advice, or a pick of the card that it names, brings its own claim on offer.
 */
export function useRaise(hud: ZooHudProps): Raise {
  const { round, bids } = hud.status.shown.view;
  const advice = hud.guidance?.moves ?? [];
  const picked = usePickedCard(hud);
  const occasion = [round, bids.length, picked !== undefined && advice[0] === playMove(picked.card), ...advice].join();
  const [stepped, setStepped] = useState({ occasion: '', raise: 0 });
  const raise = stepped.occasion === occasion ? stepped.raise : raiseFor(hud.guidance, bids.at(-1));
  return [raise, (next) => setStepped({ occasion, raise: next })];
}

function Stepper({
  hud,
  raise,
  canRaise,
  onStep,
}: {
  hud: ZooHudProps;
  raise: number;
  canRaise: boolean;
  onStep(raise: number): void;
}) {
  const text = zooText();
  if (!canRaise && raise === 0) return null;
  return (
    <div class={`stepper ${raise > 0 ? 'raised' : ''}`} style={boxStyle(hud.layout.stepper)}>
      <Control
        label={text.raiseLess}
        onPress={raise > 0 && (() => onStep(raise - 1))}
        action="raise-less"
        shortcut="-"
        repeats
      >
        <Icon name="minus" />
      </Control>
      <span aria-live="polite">{raise > 0 ? text.raised({ extra: raise }) : text.raise}</span>
      <Control
        label={text.raiseMore}
        onPress={canRaise && (() => onStep(raise + 1))}
        action="raise-more"
        shortcut="+"
        repeats
      >
        <Icon name="plus" />
      </Control>
    </div>
  );
}

function Heading({ hud, kind }: { hud: ZooHudProps; kind: keyof ReturnType<typeof zooText>['claimsHeading'] }) {
  return (
    <p class={`claims-heading ${kind}`} style={boxStyle(hud.layout.claimsHeading)} aria-hidden="true">
      {zooText().claimsHeading[kind]}
    </p>
  );
}

/** The lowest claim of each animal, and a stepper that raises them all. They are gold only when a card goes with them. */
export function Claims({ hud, raise: [raise, setRaise] }: { hud: ZooHudProps; raise: Raise }) {
  const { status, layout, guidance } = hud;
  const { moves, shown } = status;
  const text = zooText();
  const picked = usePickedCard(hud);
  const phase = turnPhaseOf(shown);
  const last = shown.view.bids.at(-1);
  const claimsWith = (extra: number) => ANIMALS.map((animal) => ({ animal, count: lowestCount(last, animal) + extra }));
  const turnWith = (move: string) => (picked ? [playMove(picked.card), move] : [move]);
  const isAdvised = (move: string) => guidance?.moves.join() === turnWith(move).join();
  // The opener's claims become legal only once the picked card is down.
  const isLegal = (move: string) => moves.includes(move) || (picked !== undefined && phase === 'opening');
  const isOffered = hud.isScripted ? isAdvised : isLegal;
  const kind = picked || phase === 'claiming' ? 'withCard' : 'bare';
  const mayBeSlip = (move: string) => kind === 'bare' && shown.view.hand.length > 0 && !isAdvised(move);
  const canRaise = claimsWith(raise + 1).some((claim) => moves.includes(claimMove(claim)));
  // An opener needs a card first, and a lesson brings up the claims only for the step that presses one.
  if (!claimsWith(raise).some((claim) => isOffered(claimMove(claim))) && (!last || hud.isScripted))
    return <AnimalOrder hud={hud} />;
  return (
    <>
      {!hud.isScripted && <Heading hud={hud} kind={last ? kind : 'first'} />}
      <div class="claims" style={boxStyle(layout.claims)}>
        {claimsWith(raise).map((claim, index) => {
          const move = claimMove(claim);
          return (
            <Control
              key={claim.animal}
              class={`button ${kind === 'withCard' ? 'primary' : 'quiet'}`}
              label={text[kind === 'bare' ? 'claimBare' : 'claim']({ claim: text.animals(claim) })}
              onPress={
                isOffered(move) &&
                ((press) => (mayBeSlip(move) ? hud.propose(move, press) : hud.play(...turnWith(move))))
              }
              pointed={isAdvised(move)}
              move={move}
              shortcut={CLAIM_KEYS[index]}
            >
              <Boast claim={claim} />
            </Control>
          );
        })}
      </div>
      {!hud.isScripted && <Stepper hud={hud} raise={raise} canRaise={canRaise} onStep={setRaise} />}
    </>
  );
}

/** While there is no claim to press, their place shows the order of the animals. */
export function AnimalOrder({ hud }: { hud: ZooHudProps }) {
  return (
    <>
      <Heading hud={hud} kind="idle" />
      <div class="claims animal-order" style={boxStyle(hud.layout.claims)}>
        {ANIMALS.map((animal, rank) => (
          <span key={animal} style={{ fontSize: `${1 + rank * 0.17}em` }}>
            <Picture name={animal} />
          </span>
        ))}
      </div>
    </>
  );
}

/** A move that may have been a slip, for the moment in which it can be taken back. Undo is not under the finger. */
export function SecondThought({ hud, move }: { hud: ZooHudProps; move: ZooMove }) {
  const { aboutTo, animals, undo } = zooText();
  const line =
    move.action === 'claim'
      ? aboutTo.claim({ claim: animals(move.claim) })
      : move.action === 'call'
        ? aboutTo.call
        : aboutTo.draw;
  return (
    <>
      <p class="second-thought" style={{ ...boxStyle(hud.layout.claims), '--undo-time': `${UNDO_MS}ms` }} role="status">
        <span>{line}</span>
      </p>
      <Control
        rect={hud.layout.stepper}
        class="button primary any-time"
        label={undo}
        onPress={hud.undo}
        action="undo"
        shortcut="U"
      >
        {undo}
      </Control>
    </>
  );
}
