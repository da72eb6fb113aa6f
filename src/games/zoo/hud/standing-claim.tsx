import './standing-claim.css';
import { zooText } from '../../../../generated/text/zoo-table.ts';
import { itemAt } from '../../../core/lists.ts';
import { centreOf } from '../../../scene/geometry.ts';
import { Head } from '../../../ui/character.tsx';
import { boxStyle, Control, type Press } from '../../../ui/control.tsx';
import { Fitted } from '../../../ui/fitted.tsx';
import { WithName } from '../../../ui/name.tsx';
import { plain } from '../../../ui/name-text.ts';
import { describeBid, describeLastCall, profilesAtBid } from '../describe.ts';
import type { Bid } from '../engine/types.ts';
import { usePickedCard } from './hand.tsx';
import { Boast, type ZooHudProps } from './notes.tsx';
import { mayReplaceWaiting } from './waiting-move.ts';

const EARLIER_SHOWN = 7;
const EARLIER_EXPLAINED = 12;

/** A small card back for a claim that came with a card. One from the deck has a second behind it. */
export function SourceMark({ bid: { from } }: { bid: Bid }) {
  return from && <i class={`source-mark ${from}`} />;
}

interface ClaimProps {
  readonly hud: ZooHudProps;
  /** Its place is marked while it is empty. */
  readonly isOutlined?: boolean;
}

/** Before a round's first claim, its place tells how the last round ended. */
function NoClaim({ hud: { status, layout, isScripted, guidance }, isOutlined }: ClaimProps) {
  const lastCall = isScripted || guidance?.isLesson ? '' : describeLastCall(status.shown.view);
  if (!lastCall && !isOutlined) return null;
  return (
    <p class={`${lastCall && 'last-call'} ${isOutlined ? 'nothing-claimed' : ''}`} style={boxStyle(layout.claim)}>
      {lastCall || zooText().nothingClaimed}
    </p>
  );
}

/** The claim to beat. It flies in from whoever made it, and has a note unless it came with a card from the hand. */
export function StandingClaim({ hud, isOutlined }: ClaimProps) {
  const { status, layout } = hud;
  const { bids } = status.shown.view;
  const text = zooText();
  const last = bids.at(-1);
  if (!last) return <NoClaim hud={hud} isOutlined={isOutlined} />;
  const profiles = profilesAtBid(last, status.shown.log, hud.profiles);
  const claimer = itemAt(profiles, last.seat);
  const [from, to] = [centreOf(itemAt(layout.seats, last.seat).head), centreOf(layout.claim)];
  const style = { ...boxStyle(layout.claim), '--from': `${from.x - to.x}px ${from.y - to.y}px` };
  return (
    <p class="standing-claim" style={style} key={bids.length}>
      <span class="spoken">{plain(describeBid(last, profiles))}</span>
      <Head face={claimer.face} expression="boasting" class="claimer" />
      <span class={`said ${last.from === 'hand' ? '' : 'noted'}`} aria-hidden="true">
        <WithName profile={claimer} line={(name) => text.claimedBy({ ...claimer, name })} />
        <span class="what">
          <Boast claim={last} />
          <span class="in-words">{text.animalName(last)}</span>
        </span>
        {last.from !== 'hand' && (
          <small>
            <SourceMark bid={last} />
            {text.withCard[last.from ?? 'none']}
          </small>
        )}
      </span>
    </p>
  );
}

export function CallButton({ hud }: { hud: ZooHudProps }) {
  const { status, layout, profiles, guidance } = hud;
  const text = zooText();
  const picked = usePickedCard(hud);
  const last = status.shown.view.bids.at(-1);
  const isOffered = status.moves.includes('call');
  const press = (how: Press) => (picked || how.isGlancing || !isOffered ? hud.propose('call', how) : hud.play('call'));
  if (!last || (hud.isScripted && !isOffered)) return null;
  return (
    <Control
      rect={layout.call}
      class="button danger call"
      label={
        last.seat !== status.shown.desk
          ? text.callOn({
              name: itemAt(profilesAtBid(last, status.shown.log, profiles), last.seat).name,
              claim: text.animals(last),
            })
          : text.call
      }
      onPress={(isOffered || mayReplaceWaiting(hud, 'call')) && press}
      move={isOffered ? 'call' : undefined}
      pointed={guidance?.moves[0] === 'call'}
      shortcut="C"
    >
      <Fitted>{text.call}</Fitted>
    </Control>
  );
}

/** The round's claims before the last, the newest at the right. Those that do not fit are in its explanation. */
export function EarlierClaims({ hud: { status, layout, profiles } }: { hud: ZooHudProps }) {
  const text = zooText();
  const earlier = status.shown.view.bids.slice(-EARLIER_EXPLAINED - 1, -1);
  // One's own first claim needs no reminder.
  if (earlier.length === 0 || (earlier.length === 1 && earlier[0]?.seat === status.shown.desk)) return null;
  const keyOf = ({ count, animal }: Bid) => count + animal;
  const explain = () => (
    <>
      <h3>{text.claims}</h3>
      {earlier.map((bid) => (
        <p key={keyOf(bid)}>{describeBid(bid, profilesAtBid(bid, status.shown.log, profiles))}</p>
      ))}
    </>
  );
  return (
    <Control rect={layout.earlier} class="earlier" label={text.claims} explain={explain}>
      <small>{text.earlier}</small>
      <span class="chips">
        {earlier
          .slice(-EARLIER_SHOWN)
          .reverse()
          .map((bid) => (
            <span key={keyOf(bid)} class="chip">
              <Head face={itemAt(profiles, bid.seat).face} />
              <Boast claim={bid} />
              <SourceMark bid={bid} />
            </span>
          ))}
      </span>
    </Control>
  );
}
