import './line-note.css';
import './overlay.css';
import type { ComponentProps } from 'preact';
import { useState } from 'preact/hooks';
import { handText } from '../../../generated/text/hand.ts';
import { onlineText } from '../../../generated/text/online.ts';
import type { Invitations } from '../../browser/invitations.ts';
import type { TableStatus } from '../../charts/status.ts';
import { itemAt } from '../../core/lists.ts';
import type { TableClient } from '../../online/client.ts';
import { Button } from '../../ui/button.tsx';
import { useWatch } from '../../ui/hooks.ts';
import { Icon } from '../../ui/picture.tsx';
import type { Profile } from '../../ui/profiles.ts';
import { WaitingNote } from '../cup/waiting-note.tsx';
import { LookUpCover } from '../hand/look-up.tsx';
import { Tools } from '../table/tools.tsx';
import { GuessSigns } from './guess-signs.tsx';
import { GuessOffer, useOwnVerdict } from './guesses.tsx';
import { waitingIndex, waitingProfiles } from './people.ts';
import { ReactionBubbles, ReactionPicker } from './reactions.tsx';
import { AbsenceSign, ClockSign } from './seat-signs.tsx';
import { awaitedSeat, DelayNote, PausedNote, seatsInPlay } from './table-notes.tsx';

interface OverlayProps extends Pick<ComponentProps<typeof Tools>, 'layout' | 'onHint'> {
  readonly client: TableClient;
  readonly status: TableStatus;
  readonly profiles: readonly Profile[];
  readonly invitations: Invitations;
}

/** What an online table has over a local one: who is away, the clock, guesses, reactions and the state of the line. */
export function OnlineOverlay({ client, status, layout, profiles, invitations, onHint }: OverlayProps) {
  const text = onlineText();
  const [table, match, onStage] = [useWatch(client.table), useWatch(client.match), useWatch(client.onStage)];
  const mayChat = !useWatch(invitations.isChatDisabled);
  const [isPicking, setPicking] = useState(false);
  const verdict = useOwnVerdict(table, status);

  const seats = seatsInPlay(table, profiles);
  const own = match?.mine[0];
  const [me, everyone] = [own ?? waitingIndex(table), [...profiles, ...waitingProfiles(table)]];
  const { toAct } = status.shown.view;
  const isTurn = toAct !== null && awaitedSeat(status) !== null;
  const clock = isTurn && table?.clock;

  const hasSign = (seat: number) =>
    toAct !== null &&
    Boolean(seats[seat]?.isAway || seats[seat]?.standIn || (clock && seat === toAct && !layout.seatless));

  const signs = (
    <>
      {toAct !== null &&
        seats.map((holder, seat) => (
          <AbsenceSign key={seat} layout={layout} seat={seat} holder={holder} name={itemAt(profiles, seat).name} />
        ))}
      {clock && !seats[toAct]?.isAway && <ClockSign layout={layout} seat={toAct} clock={clock} isOwn={toAct === own} />}
      {table?.guesses && (
        <GuessSigns guesses={table.guesses} shown={status.shown} profiles={everyone} {...{ layout, hasSign }} />
      )}
      {mayChat && <ReactionBubbles client={client} layout={layout} profiles={everyone} own={me} />}
    </>
  );
  // A stage has nothing to press, and its own words for the state of the line.
  if (client.requests.role === 'stage') return signs;

  const belowTools = `${layout.tools.y + layout.tools.height + 4}px`;
  // Without a seat, the faces are at the top and nothing is pressed at the foot.
  const bannerPlace = layout.seatless ? { bottom: 'max(8px, env(safe-area-inset-bottom))' } : { top: belowTools };
  return (
    <>
      {signs}
      {table && layout.guessing && (
        <GuessOffer {...{ client, table, status }} place={layout.guessing} isClosed={onStage !== null} />
      )}
      {layout.seatless && onStage?.eventType === 'called' && (
        <LookUpCover
          line={handText().called}
          face={me === undefined ? undefined : itemAt(everyone, me).face}
          guess={table?.guesses?.own ?? null}
          style={{ top: belowTools, paddingBottom: '5.5em' }}
        />
      )}
      {table?.isPaused && <PausedNote client={client} table={table} />}
      <Tools layout={layout} onHint={onHint} hasHints={own !== undefined && table?.options.hints === true}>
        {me === undefined && toAct !== null && <p class="line-note watching">{text.watching}</p>}
        {mayChat && me !== undefined && (
          <Button class="round" action="react" label={text.react} onPress={() => setPicking(!isPicking)} repeats>
            <Icon name={isPicking ? 'close' : 'smile'} />
          </Button>
        )}
      </Tools>
      {isPicking && me !== undefined && (
        <ReactionPicker
          client={client}
          face={itemAt(everyone, me).face}
          layout={layout}
          onSent={() => setPicking(false)}
        />
      )}
      <div class="online-banner any-time" style={bannerPlace}>
        <DelayNote {...{ client, status, profiles }} />
        {table && <WaitingNote table={table} news={verdict?.line} />}
      </div>
      {/* The eye has the sign on the plate. */}
      <p class="spoken guess-verdict" role="status">
        {own !== undefined && verdict?.line}
      </p>
    </>
  );
}
