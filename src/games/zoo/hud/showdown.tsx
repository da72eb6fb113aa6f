import './showdown.css';
import { itemAt, lastOf } from '../../../core/lists.ts';
import { listed } from '../../../text/catalogue.ts';
import { tableText } from '../../../text/en/table.ts';
import { boxStyle, Control } from '../../../ui/control.tsx';
import { Name } from '../../../ui/name.tsx';
import { Picture } from '../../../ui/picture.tsx';
import { nameOrYou } from '../../../ui/profiles.ts';
import { cardName, describeCount } from '../describe.ts';
import { LOSING_PENALTY } from '../engine/cards.ts';
import { hasFunctionCards } from '../engine/counting.ts';
import type { Showdown, ZooView } from '../engine/types.ts';
import { revealedCards } from '../scene/layout.ts';
import { zooText } from '../text/en/table.ts';
import { CardNotes, type ZooHudProps } from './notes.tsx';

function RevealedCards({ hud: { status, layout, profiles } }: { hud: ZooHudProps }) {
  const { pile } = status.shown.view;
  const text = zooText();
  const places = revealedCards(layout, pile.length);
  return pile.map(({ card, seat, from }, index) => {
    if (!card) return null;
    const origin = text.playedBy(itemAt(profiles, seat).name, text.sources[from]);
    const explain = () => (
      <>
        <CardNotes cards={[card]} />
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

/** The function cards that made the final count, or the ban that stopped them. */
function decidedBy({ pile }: ZooView, { tally }: Showdown): string | null {
  const text = zooText();
  if (tally?.inForce.length) return text.countedWith(listed(tally.inForce.map(cardName)));
  return hasFunctionCards(pile) ? text.countedBanned : null;
}

export function ShowdownHud({ hud, showdown }: { hud: ZooHudProps; showdown: Showdown }) {
  const { status, layout, profiles, proceed } = hud;
  const { view, log } = status.shown;
  const text = zooText();
  const bid = lastOf(view.bids);
  const step = lastOf(log);
  const next = status.isEnding ? text.finish : text.next;
  const claimer = nameOrYou(itemAt(profiles, bid.seat));
  const judged = step.type === 'judged' ? step : null;
  const loser = judged && itemAt(profiles, judged.loser);
  const winner = judged && itemAt(profiles, judged.loser === bid.seat ? showdown.caller : bid.seat);
  const outcome = loser?.isYou ? 'lost' : winner?.isYou ? 'won' : '';
  const note = judged && decidedBy(view, showdown);
  return (
    <>
      <h2 class="headline" style={boxStyle(layout.headline)}>
        <span>{text.log.called(itemAt(profiles, showdown.caller).name, claimer, text.animals(bid))}</span>
      </h2>
      <div class={`verdict ${outcome}`} style={boxStyle(layout.verdict)}>
        <p aria-live={judged ? 'off' : 'polite'}>
          <b key={log.length}>{describeCount(step) ?? text.turning}</b>
          {note && <small>{note}</small>}
          {judged && loser && (
            <span class="penalty">
              <Picture name={loser.face} />
              <Name profile={loser} />
              <span>{text.pays(judged.taken, judged.total, LOSING_PENALTY)}</span>
            </span>
          )}
        </p>
        {status.activity === 'waiting' && (
          <Control class="button primary" label={next} action="continue" onPress={proceed}>
            {next}
          </Control>
        )}
      </div>
      {showdown.tally && <RevealedCards hud={hud} />}
    </>
  );
}
