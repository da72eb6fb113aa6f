import { useCallback, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type ActorRefFrom, createActor } from 'xstate';
import type { Screening } from '../../app/chart.ts';
import type { Commands } from '../../app/commands.ts';
import { type House, loadVenue, type Venue } from '../../app/venue.ts';
import { openMatch } from '../../core/match.ts';
import { peopleAt } from '../../core/players.ts';
import type { Watchable } from '../../core/store.ts';
import { beatAfter, reelOf, replayChart, shownIn } from '../../flow/replay-chart.ts';
import type { TableStatus } from '../../flow/status.ts';
import { ENGINES } from '../../games/engines.ts';
import type { Frame } from '../../stage/layout.ts';
import { asStranger, guestsOf } from '../../ui/guests.ts';
import { useSnapshot, useWatch } from '../../ui/hooks.ts';
import { Lazy } from '../../ui/lazy.tsx';
import { Assistance } from '../table/assistance.tsx';
import { Surface } from '../table/surface.tsx';
import { barHeight, ReplayBar } from './replay-bar.tsx';

export type ReplayActor = ActorRefFrom<typeof replayChart>;

interface ReplayProps {
  readonly screening: Screening;
  readonly house: House;
  readonly commands: Commands;
  readonly onReady: () => void;
}

/** The same frame, with the replay's controls taken off the bottom of its safe area. */
function aboveBar(frame: Watchable<Frame>): Watchable<Frame> {
  let [whole, reduced] = [frame.get(), reduce(frame.get())];
  function reduce({ safe, ...rest }: Frame): Frame {
    return { ...rest, safe: { ...safe, height: safe.height - barHeight(safe) } };
  }
  function get(): Frame {
    if (whole !== frame.get()) [whole, reduced] = [frame.get(), reduce(frame.get())];
    return reduced;
  }
  return { get, watch: (listener) => frame.watch(() => listener(get())) };
}

const ignore = () => {};

function Viewer({ actor, venue, screening, house, commands }: ReplayProps & { actor: ReplayActor; venue: Venue }) {
  const { record, moveCount, note, isShared } = screening;
  const { kit } = venue;
  const snapshot = useSnapshot(actor);
  const frame = useWatch(house.frame);
  const shown = useMemo(() => shownIn(snapshot.context), [snapshot.context]);
  const guests = isShared ? guestsOf(record.seats).map(asStranger) : guestsOf(record.seats);
  const layout = kit.layOut(frame, guests.length, shown.desk);
  const { reel, beat } = snapshot.context;
  const isAtStart = beat === beatAfter(reel, moveCount);
  const guidance = note && isAtStart ? { line: note, moves: [], isLesson: false } : null;
  const status: TableStatus = {
    activity: 'busy',
    shown,
    playing: null,
    moves: [],
    moveCount: beat,
    isEnding: false,
    isHurrying: false,
  };
  return (
    <>
      <Surface kit={kit} hud={{ status, layout, guests, guidance, play: ignore, proceed: ignore }}>
        <Assistance kit={kit} shown={shown} guests={guests} />
      </Surface>
      <ReplayBar actor={actor} screening={screening} guests={guests} above={frame.safe} commands={commands} />
    </>
  );
}

function Projector(props: ReplayProps & { venue: Venue }) {
  const { venue, screening, house, onReady } = props;
  const [actor, setActor] = useState<ReplayActor | null>(null);
  useLayoutEffect(() => {
    const { record, moveCount, eyes } = screening;
    const reel = reelOf(openMatch(ENGINES[record.game], record), venue.kit.resultEvent);
    const beat = beatAfter(reel, moveCount);
    const { scene, strike } = venue.raiseScene();
    const input = { reel, table: scene, pace: house.pace, home: peopleAt(record.seats)[0] ?? 0, beat, eyes };
    const started = createActor(replayChart, { input }).start();
    setActor(started);
    onReady();
    return () => {
      started.stop();
      strike();
    };
  }, [venue, screening]);
  return actor && <Viewer {...props} actor={actor} />;
}

export function Replay(props: ReplayProps) {
  const house = useMemo(() => ({ ...props.house, frame: aboveBar(props.house.frame) }), [props.house]);
  const load = useCallback(() => loadVenue(house, props.screening.record), [house, props.screening]);
  return (
    <Lazy load={load} fillsScreen>
      {(venue) => <Projector {...props} house={house} venue={venue} />}
    </Lazy>
  );
}
