import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { createActor } from 'xstate';
import type { LoadedGame, Services } from '../../app/load-game.ts';
import { type ReplayActor, type ReplayStart, replayChart, shownIn } from '../../charts/replay-chart.ts';
import type { TableStatus } from '../../charts/status.ts';
import { UNDO_MS } from '../../charts/table-setup.ts';
import type { GameUi } from '../../games/game-ui.ts';
import type { TableLayout } from '../../scene/layout.ts';
import { useSnapshot, useWatch } from '../../ui/hooks.ts';
import type { HudProps } from '../../ui/hud.ts';
import { useScreenStatus } from '../../ui/screen-status.ts';
import { noteNewControls } from '../../ui/tap-guard.ts';
import { Assistance } from './assistance.tsx';
import { Surface } from './surface.tsx';

/** Puts a game's scene on the stage, and shows a timeline on it. Null until both are there. */
export function useReplay(loaded: LoadedGame, { pace }: Services, start: ReplayStart): ReplayActor | null {
  const [actor, setActor] = useState<ReplayActor | null>(null);
  useLayoutEffect(() => {
    const { scene, closeScene } = loaded.openScene();
    const started = createActor(replayChart, { input: { ...start, table: scene, pace } }).start();
    setActor(started);
    return () => {
      started.stop();
      closeScene();
    };
  }, [loaded]);
  return actor;
}

const ignore = () => {};

interface RecordedTableProps extends Pick<HudProps, 'profiles' | 'guidance' | 'title'> {
  readonly actor: ReplayActor;
  readonly ui: GameUi;
  readonly services: Services;
  /** The moves that can be tried here, as in a puzzle. */
  readonly offer?: Pick<TableStatus, 'moves'> & Pick<HudProps, 'play'>;
  /** Something over the table waits to be read. */
  readonly isPaused?: boolean;
  /** Called by a tap on the table, or the key that skips. */
  readonly onSkip?: () => void;
  children(layout: TableLayout): ComponentChildren;
}

/** A game's own table at one place in a record, with no match running behind it. */
export function RecordedTable({
  actor,
  ui,
  services,
  offer,
  isPaused,
  onSkip,
  children,
  ...shared
}: RecordedTableProps) {
  const { context } = useSnapshot(actor);
  const shown = useMemo(() => shownIn(context), [context]);
  const layout = ui.layOut(useWatch(services.frame), shared.profiles.length, shown.desk, shown.view);
  const [proposed, propose] = useState<string>();
  const setStatus = useScreenStatus(offer && !proposed ? 'input' : isPaused ? 'paused' : 'busy');
  function play(...moves: string[]): void {
    if (!offer) return;
    setStatus('busy');
    offer.play(...moves);
  }
  useEffect(() => {
    if (!proposed) return;
    const timer = setTimeout(() => {
      propose(undefined);
      play(proposed);
    }, UNDO_MS);
    return () => clearTimeout(timer);
  }, [proposed]);
  useLayoutEffect(noteNewControls, [offer === undefined, proposed, isPaused]);

  const status: TableStatus = {
    activity: proposed ? 'reconsidering' : offer ? 'input' : 'busy',
    proposed,
    shown,
    playing: null,
    moves: offer && !proposed ? offer.moves : [],
    moveCount: context.beat,
    isHurrying: false,
  };
  const actions = { play, propose, undo: () => propose(undefined), proceed: ignore };
  return (
    <Surface ui={ui} hud={{ ...shared, status, layout, ...actions }} onTap={onSkip}>
      {children(layout)}
      <Assistance ui={ui} shown={shown} profiles={shared.profiles} onSkip={onSkip} />
    </Surface>
  );
}
