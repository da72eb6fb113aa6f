import { useCallback, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type ActorRefFrom, createActor } from 'xstate';
import type { ReplayRequest } from '../../app/chart.ts';
import type { Commands } from '../../app/commands.ts';
import { type LoadedGame, loadGame, type Services } from '../../app/load-game.ts';
import { beatAfter, replayChart, shownIn, timelineOf } from '../../charts/replay-chart.ts';
import type { TableStatus } from '../../charts/status.ts';
import { openMatch } from '../../core/match.ts';
import { peopleAt } from '../../core/players.ts';
import type { Watchable } from '../../core/store.ts';
import { GAMES } from '../../games/registry.ts';
import type { Frame } from '../../scene/layout.ts';
import { useSnapshot, useWatch } from '../../ui/hooks.ts';
import { Lazy } from '../../ui/lazy.tsx';
import { asStranger, profilesOf } from '../../ui/profiles.ts';
import { Assistance } from '../table/assistance.tsx';
import { Surface } from '../table/surface.tsx';
import { barHeight, ReplayBar } from './replay-bar.tsx';

export type ReplayActor = ActorRefFrom<typeof replayChart>;

interface ReplayProps {
  readonly replay: ReplayRequest;
  readonly services: Services;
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

function Viewer({
  actor,
  loaded,
  replay,
  services,
  commands,
}: ReplayProps & { actor: ReplayActor; loaded: LoadedGame }) {
  const { record, moveCount, note, isShared } = replay;
  const { ui } = loaded;
  const snapshot = useSnapshot(actor);
  const frame = useWatch(services.frame);
  const shown = useMemo(() => shownIn(snapshot.context), [snapshot.context]);
  const profiles = isShared ? profilesOf(record.seats).map(asStranger) : profilesOf(record.seats);
  const layout = ui.layOut(frame, profiles.length, shown.desk);
  const { timeline, beat } = snapshot.context;
  const isAtStart = beat === beatAfter(timeline, moveCount);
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
      <Surface ui={ui} hud={{ status, layout, profiles, guidance, play: ignore, proceed: ignore }}>
        <Assistance ui={ui} shown={shown} profiles={profiles} />
      </Surface>
      <ReplayBar actor={actor} replay={replay} profiles={profiles} above={frame.safe} commands={commands} />
    </>
  );
}

function Projector(props: ReplayProps & { loaded: LoadedGame }) {
  const { loaded, replay, services, onReady } = props;
  const [actor, setActor] = useState<ReplayActor | null>(null);
  useLayoutEffect(() => {
    const { record, moveCount, viewpoint } = replay;
    const timeline = timelineOf(openMatch(GAMES[record.game].engine, record), loaded.ui.resultEvent);
    const beat = beatAfter(timeline, moveCount);
    const { scene, closeScene } = loaded.openScene();
    const input = {
      chart: loaded.ui.chart,
      timeline,
      table: scene,
      pace: services.pace,
      home: peopleAt(record.seats)[0] ?? 0,
      beat,
      viewpoint,
    };
    const started = createActor(replayChart, { input }).start();
    setActor(started);
    onReady();
    return () => {
      started.stop();
      closeScene();
    };
  }, [loaded, replay]);
  return actor && <Viewer {...props} actor={actor} />;
}

export function Replay(props: ReplayProps) {
  const services = useMemo(() => ({ ...props.services, frame: aboveBar(props.services.frame) }), [props.services]);
  const load = useCallback(() => loadGame(services, props.replay.record), [services, props.replay]);
  return (
    <Lazy load={load} fillsScreen>
      {(loaded) => <Projector {...props} services={services} loaded={loaded} />}
    </Lazy>
  );
}
