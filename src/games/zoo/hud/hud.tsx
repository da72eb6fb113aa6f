import './hud.css';
import { itemAt, replaceAt } from '../../../core/lists.ts';
import { Icon } from '../../../ui/picture.tsx';
import { Plate } from '../../../ui/plate.tsx';
import { Prompt, Title } from '../../../ui/prompt.tsx';
import { cardName, seatFacts } from '../describe.ts';
import { LOSING_PENALTY } from '../engine/cards.ts';
import { type HandCard, unclaimedCard } from '../scene/pieces.ts';
import { zooText } from '../text/en/table.ts';
import { Bidding, Hand, usePickedCard } from './controls.tsx';
import { Bubbles, Deck, OwnCards, Pile, Ribbon, StandingClaim } from './middle.tsx';
import type { ZooHudProps } from './notes.tsx';
import { ShowdownHud } from './showdown.tsx';

function taskOf({ status: { shown, moves } }: ZooHudProps, picked: HandCard | undefined): string {
  const { tasks } = zooText();
  const drawn = unclaimedCard(shown.view);
  if (picked) return tasks.claimWith(cardName(picked.card));
  if (shown.view.phase === 'claiming') return drawn ? tasks.claimDrawn(cardName(drawn)) : tasks.claimOwed;
  if (shown.view.phase === 'opening') return tasks.open;
  return moves.length === 1 ? tasks.callOnly : tasks.raise;
}

function BiddingHud({ hud }: { hud: ZooHudProps }) {
  const { activity, playing } = hud.status;
  const picked = usePickedCard(hud);
  return (
    <>
      <Prompt hud={hud} task={taskOf(hud, picked)} />
      {playing?.type !== 'dealt' && <Hand hud={hud} />}
      {activity !== 'curtain' && <Bidding hud={hud} />}
      <Deck hud={hud} />
      <Pile hud={hud} />
      <StandingClaim hud={hud} />
      <OwnCards hud={hud} />
      <Ribbon hud={hud} />
      <Bubbles hud={hud} />
    </>
  );
}

export function ZooHud(hud: ZooHudProps) {
  const { view, desk, log } = hud.status.shown;
  const { showdown } = view;
  // The pile moves only when play goes on, but it counts from the verdict.
  const step = log.at(-1);
  const scores = step?.type === 'judged' ? replaceAt(view.scores, step.loser, step.total) : view.scores;
  return (
    <>
      <Title hud={hud}>{zooText().title(view.round)}</Title>
      {showdown ? <ShowdownHud hud={hud} showdown={showdown} /> : <BiddingHud hud={hud} />}
      {scores.map((score, seat) => (
        <Plate
          key={seat}
          hud={hud}
          seat={seat}
          score={score}
          goal={LOSING_PENALTY}
          facts={seatFacts({ ...view, scores }, seat)}
          class={showdown && seat === desk ? 'offstage' : ''}
        >
          {seat !== desk && (
            <>
              <Icon name="cards" />
              {itemAt(view.handSizes, seat)}
            </>
          )}
        </Plate>
      ))}
    </>
  );
}
