import './showdown.css';
import { tableText } from '../../../../generated/text/page.ts';
import { zooText } from '../../../../generated/text/zoo-table.ts';
import { itemAt, lastOf } from '../../../core/lists.ts';
import type { Rect } from '../../../scene/geometry.ts';
import { inOneParagraph } from '../../../text/paragraph.ts';
import { Character } from '../../../ui/character.tsx';
import { boxStyle, Control } from '../../../ui/control.tsx';
import { WithName } from '../../../ui/name.tsx';
import type { Profile } from '../../../ui/profiles.ts';
import { Prompt } from '../../../ui/prompt.tsx';
import { profilesAt } from '../../../ui/stand-ins.ts';
import { callStepOf } from '../chart-state.ts';
import { cardName, describeEvent, describeTwist, explainCount } from '../describe.ts';
import { callMatters, OPENING_MS, partiesOf, upsetOf } from '../drama.ts';
import type { Verdict } from '../engine/types.ts';
import { turnedCards } from '../engine/view.ts';
import { revealedCards } from '../scene/layout.ts';
import type { ZooShown } from '../scene/pieces.ts';
import { Boast, CardNotes, type ZooHudProps } from './notes.tsx';

/** The verdict that is up, once its stamp has fallen. */
export function verdictOf({ log }: ZooShown): Verdict | null {
  const event = log.at(-1);
  return event?.type === 'judged' ? event : null;
}

function RevealedCards({ hud: { status, layout, profiles } }: { hud: ZooHudProps }) {
  const { options, pile } = status.shown.view;
  const text = zooText();
  const places = revealedCards(layout, pile.length);
  const added = status.shown.log.filter(({ type }) => type === 'cardAdded').slice(-pile.length);
  return pile.map(({ card, seat, from }, index) => {
    if (!card) return null;
    const origin = text.playedBy({ name: itemAt(profilesAt(added[index], profiles), seat).name, from });
    const explain = () => (
      <>
        <CardNotes cards={[card]} options={options} />
        <p class="aside">{origin}</p>
      </>
    );
    // Tab stops once at each different card, not sixty times.
    const tabIndex = pile.findIndex((played) => played.card === card) === index ? 0 : -1;
    const label = cardName(card) + tableText().stop + origin;
    return (
      <Control
        key={index}
        rect={itemAt(places, index)}
        class="over-card"
        label={label}
        explain={explain}
        attributes={{ tabIndex }}
      />
    );
  });
}

/** The split screen that opens a call which matters. It is pure show: the commentary says the same. */
function Opening({ hud: { status, profiles } }: { hud: ZooHudProps }) {
  const { view } = status.shown;
  const text = zooText();
  const [caller, claimer] = partiesOf(view).map((seat) => itemAt(profiles, seat).face);
  if (!caller || !claimer) return null;
  return (
    <div class="opening" style={{ '--time': `calc(${OPENING_MS}ms * var(--stretch))` }} aria-hidden="true">
      <div class="side claimer">
        <Character face={claimer} expression="worried" />
        <Boast claim={lastOf(view.bids)} />
      </div>
      <div class="side caller">
        <Character face={caller} expression="accusing" />
      </div>
      <p class="shout" style={{ '--letters': text.call.length }}>
        <b>{text.call}</b>
        <span>{text.showdown.atStake({ cards: view.pile.length })}</span>
      </p>
    </div>
  );
}

function Takes({ loser, cards }: { loser: Profile; cards: number }) {
  return (
    <b class="takes">
      <WithName profile={loser} line={(name) => zooText().showdown.takes({ name, isYou: loser.isYou, cards })} />
    </b>
  );
}

export function Stamp({ verdict: { bid, count, loser }, rect }: { verdict: Verdict; rect: Rect }) {
  const text = zooText().showdown;
  const outcome = loser === bid.seat ? 'bluff' : 'true';
  return (
    <p class={`stamp ${outcome}`} style={boxStyle(rect)}>
      <b>{text.stamps[outcome]}</b>
      <small>{text.found({ count, claim: zooText().animals(bid) })}</small>
    </p>
  );
}

export function NextRound({ hud, rect }: { hud: ZooHudProps; rect: Rect }) {
  const { next } = zooText().showdown;
  return (
    hud.status.activity === 'waiting' && (
      <Control rect={rect} class="button primary next-round" label={next} action="continue" onPress={hud.proceed}>
        {next}
      </Control>
    )
  );
}

/** Who called whom, until a function card or a ban has something to explain. */
function Remark({ hud: { status, profiles } }: { hud: ZooHudProps }) {
  const { log, view } = status.shown;
  const event = log.findLast(({ type }) => type !== 'counted');
  const twist = event?.type === 'unified' || event?.type === 'banned' ? event : null;
  const line = twist ? describeTwist(twist, turnedCards(view)) : event && describeEvent(event, profiles);
  const upset = upsetOf(status);
  return (
    <>
      <b key={line} class="remark">
        {line}
      </b>
      {upset && <b class="count-change">{zooText().showdown.change({ was: upset.was, count: upset.count })}</b>}
    </>
  );
}

export function FaceOff({ hud }: { hud: ZooHudProps }) {
  const { status, layout, profiles } = hud;
  const { shown } = status;
  const text = zooText();
  const verdict = verdictOf(shown);
  const loser = verdict && itemAt(profiles, verdict.loser);
  return (
    <>
      {verdict ? (
        <Stamp verdict={verdict} rect={layout.stamp} />
      ) : (
        <p class="at-stake" style={boxStyle(layout.stamp)}>
          <b>{text.call}</b>
          <small>{text.showdown.atStake({ cards: shown.view.pile.length })}</small>
        </p>
      )}
      {hud.guidance?.isLesson ? (
        <Prompt hud={{ ...hud, layout: { ...layout, prompt: layout.commentary } }} task="" />
      ) : (
        status.activity !== 'locked' && (
          <p class="commentary" style={boxStyle(layout.commentary)} role="status">
            {verdict && loser ? (
              <>
                <Takes loser={loser} cards={verdict.taken} />
                <small>
                  {inOneParagraph(explainCount(turnedCards(shown.view), verdict.bid.animal, shown.view.options))}
                </small>
              </>
            ) : (
              <Remark hud={hud} />
            )}
          </p>
        )
      )}
      <NextRound hud={hud} rect={layout.next} />
      {verdict && <RevealedCards hud={hud} />}
      {callStepOf(shown) === 'revealing' && callMatters(shown) && <Opening hud={hud} />}
    </>
  );
}
