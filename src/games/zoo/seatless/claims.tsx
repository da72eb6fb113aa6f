import { seatlessZooText } from '../../../../generated/text/seatless.ts';
import { zooText } from '../../../../generated/text/zoo-table.ts';
import { itemAt } from '../../../core/lists.ts';
import { centreOf } from '../../../scene/geometry.ts';
import { Head } from '../../../ui/character.tsx';
import { boxStyle } from '../../../ui/control.tsx';
import { WithName } from '../../../ui/name.tsx';
import { plain } from '../../../ui/name-text.ts';
import { describeBid, describeLastCall, profilesAtBid } from '../describe.ts';
import { Boast, type ZooHudProps } from '../hud/notes.tsx';
import { SourceMark } from '../hud/standing-claim.tsx';
import { knownPileCards } from '../scene/pieces.ts';

const RUNGS = 4;

/** The largest thing on the table: a speech bubble that flies in from whoever made the claim, and points at them. */
export function ClaimToBeat({ status, layout, profiles }: ZooHudProps) {
  const { view, log } = status.shown;
  const { claim } = layout;
  const text = zooText();
  const bid = view.bids.at(-1);
  if (!bid) {
    return (
      view.winners.length === 0 && (
        <p class="no-claim" style={boxStyle(claim)}>
          <b>{text.noClaim}</b>
          {describeLastCall(view)}
        </p>
      )
    );
  }
  const named = profilesAtBid(bid, log, profiles);
  const claimer = itemAt(named, bid.seat);
  const [from, to] = [centreOf(itemAt(layout.seats, bid.seat).head), centreOf(claim)];
  const style = {
    ...boxStyle(claim),
    '--from': `${from.x - to.x}px ${from.y - to.y}px`,
    '--speaker': `${from.x - claim.x}px`,
  };
  return (
    <p class="claim-to-beat" style={style} key={view.bids.length}>
      <span class="spoken">{plain(describeBid(bid, named))}</span>
      <span class="bubble" aria-hidden="true">
        <Boast claim={bid} />
        <span class="claim-words">
          <WithName profile={claimer} line={(name) => text.claimedBy({ name, isYou: false })} />
          <b>{text.animalName(bid)}</b>
          <span>
            <SourceMark bid={bid} />
            {bid.from === 'hand' ? seatlessZooText().fromHand : text.withCard[bid.from ?? 'none']}
          </span>
        </span>
      </span>
    </p>
  );
}

/** The round's claims before the last, climbing from the foot. */
export function Ladder({ status, layout, profiles }: ZooHudProps) {
  const { view } = status.shown;
  const rungs = knownPileCards(view).length > 0 ? RUNGS / 2 : RUNGS;
  const earlier = view.bids.slice(-rungs - 1, -1);
  if (earlier.length === 0) return null;
  return (
    <ol class="ladder" style={boxStyle(layout.earlier)} aria-hidden="true">
      {earlier.map((bid) => (
        <li key={bid.count + bid.animal}>
          <Head face={itemAt(profiles, bid.seat).face} />
          <Boast claim={bid} />
          <SourceMark bid={bid} />
        </li>
      ))}
    </ol>
  );
}
