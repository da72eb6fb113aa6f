import './controls.css';
import { useState } from 'preact/hooks';
import { itemAt } from '../../../core/lists.ts';
import { changeSelection, selection } from '../../../scene/selection.ts';
import { tableText } from '../../../text/en/table.ts';
import { boxStyle, Control } from '../../../ui/control.tsx';
import { useWatch } from '../../../ui/hooks.ts';
import type { Guidance } from '../../../ui/hud.ts';
import { Icon } from '../../../ui/picture.tsx';
import { cardName } from '../describe.ts';
import { ANIMALS } from '../engine/cards.ts';
import { type Claim, claimMove, lowestCount } from '../engine/claims.ts';
import { parseMove, playMove } from '../engine/moves.ts';
import { handCards } from '../scene/layout.ts';
import { type HandCard, sortedHand } from '../scene/pieces.ts';
import { zooText } from '../text/en/table.ts';
import { Boast, CardNotes, type ZooHudProps } from './notes.tsx';

const CLAIM_KEYS = ['Q', 'W', 'E', 'R', 'T'];

/** The card that the player has picked from the hand. It is not played until a claim is pressed. */
export function usePickedCard({ status }: ZooHudProps): HandCard | undefined {
  const { selected } = useWatch(selection);
  return sortedHand(status.shown.view).find(({ id }) => id === selected);
}

export function Hand({ hud }: { hud: ZooHudProps }) {
  const { status, layout } = hud;
  const picked = usePickedCard(hud);
  const hand = sortedHand(status.shown.view);
  const places = handCards(layout, hand.length);
  return hand.map(({ id, card, copy }, index) => {
    const isOffered = status.moves.includes(playMove(card));
    const isPicked = picked?.id === id;
    return (
      <Control
        key={id}
        rect={itemAt(places, index)}
        class="over-card hand-card"
        label={isOffered ? zooText().play(cardName(card)) : cardName(card)}
        onPress={isOffered && (() => changeSelection({ selected: isPicked ? null : id }))}
        move={copy === 0 ? playMove(card) : undefined}
        pressed={isOffered ? isPicked : undefined}
        pointed={copy === 0 && picked?.card !== card && hud.guidance?.moves[0] === playMove(card)}
        shortcut={String(index + 1)}
        piece={id}
        explain={() => <CardNotes cards={[card]} />}
      />
    );
  });
}

/** Sets the stepper so that an advised jump is on offer. */
function raiseFor(guidance: Guidance | null, last: Claim | undefined): number {
  const advised = parseMove(guidance?.moves.at(-1) ?? '');
  return advised?.action === 'claim' ? advised.claim.count - lowestCount(last, advised.claim.animal) : 0;
}

/** The lowest claim of each animal, a stepper that raises them all, and the call. */
export function Bidding({ hud }: { hud: ZooHudProps }) {
  const { status, layout, profiles, guidance, play } = hud;
  const { moves, moveCount, shown } = status;
  const text = zooText();
  const picked = usePickedCard(hud);
  const last = shown.view.bids.at(-1);
  const [stepped, setStepped] = useState<{ moveCount: number; raise: number } | null>(null);
  const raise = stepped?.moveCount === moveCount ? stepped.raise : raiseFor(guidance, last);
  const claimsWith = (extra: number) => ANIMALS.map((animal) => ({ animal, count: lowestCount(last, animal) + extra }));
  const turnWith = (move: string) => (picked ? [playMove(picked.card), move] : [move]);
  const isAdvised = (move: string) => guidance?.moves.join() === turnWith(move).join();
  // The opener's claims become legal only once the picked card is down.
  const isLegal = (move: string) => moves.includes(move) || (picked !== undefined && !last && moves.length > 0);
  const isOffered = guidance?.isLesson && guidance.moves.length > 0 ? isAdvised : isLegal;
  const isBare = !picked && shown.view.phase === 'raising' && moves.length > 1;
  const canRaise = claimsWith(raise + 1).some((claim) => moves.includes(claimMove(claim)));
  const step = (by: number) => setStepped({ moveCount, raise: raise + by });
  return (
    <>
      <div class="claims" style={boxStyle(layout.claims)}>
        {claimsWith(raise).map((claim, index) => {
          const move = claimMove(claim);
          return (
            <Control
              key={claim.animal}
              class="button primary"
              label={text.claim(text.animals(claim)) + (isBare ? tableText().comma + text.noCard : '')}
              onPress={isOffered(move) && (() => play(...turnWith(move)))}
              pointed={isAdvised(move)}
              move={move}
              shortcut={CLAIM_KEYS[index]}
            >
              <Boast claim={claim} />
              {isBare && <small>{text.noCard}</small>}
            </Control>
          );
        })}
      </div>
      <div class="actions" style={boxStyle(layout.actions)}>
        <div class={`stepper ${canRaise || raise > 0 ? '' : 'idle'}`}>
          <Control
            label={text.raiseLess}
            onPress={raise > 0 && (() => step(-1))}
            action="raise-less"
            shortcut="-"
            repeats
          >
            <Icon name="minus" />
          </Control>
          <span aria-live="polite">{raise > 0 ? text.raised(raise) : text.raise}</span>
          <Control
            label={text.raiseMore}
            onPress={canRaise && (() => step(1))}
            action="raise-more"
            shortcut="+"
            repeats
          >
            <Icon name="plus" />
          </Control>
        </div>
        <Control
          class="button danger call"
          label={last ? text.callOn(itemAt(profiles, last.seat).name, text.animals(last)) : text.call}
          onPress={moves.includes('call') && (() => play('call'))}
          move="call"
          pointed={guidance?.moves[0] === 'call'}
          shortcut="C"
        >
          {text.call}
        </Control>
      </div>
    </>
  );
}
