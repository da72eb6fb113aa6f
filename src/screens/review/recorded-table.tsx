import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { createActor } from 'xstate';
import type { LoadedGame, Services } from '../../app/load-game.ts';
import { type ReplayActor, type ReplayStart, replayChart, shownIn } from '../../charts/replay-chart.ts';
import type { TableStatus } from '../../charts/status.ts';
import type { GameUi } from '../../games/game-ui.ts';
import type { TableLayout } from '../../scene/layout.ts';
import { useSnapshot, useWatch } from '../../ui/hooks.ts';
import type { HudProps } from '../../ui/hud.ts';
import { Assistance } from '../table/assistance.tsx';
import { Surface } from '../table/surface.tsx';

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
const NO_MOVES = { play: ignore, propose: ignore, undo: ignore, proceed: ignore };

interface RecordedTableProps extends Pick<HudProps, 'profiles' | 'guidance'> {
  readonly actor: ReplayActor;
  readonly ui: GameUi;
  readonly services: Services;
  children(layout: TableLayout): ComponentChildren;
}

/** A game's own table at one place in a record, with no match running behind it. */
export function RecordedTable({ actor, ui, services, profiles, guidance, children }: RecordedTableProps) {
  const { context } = useSnapshot(actor);
  const shown = useMemo(() => shownIn(context), [context]);
  const layout = ui.layOut(useWatch(services.frame), profiles.length, shown.desk, shown.view);
  const status: TableStatus = {
    activity: 'busy',
    shown,
    playing: null,
    moves: [],
    moveCount: context.beat,
    isHurrying: false,
  };
  return (
    <Surface ui={ui} hud={{ status, layout, profiles, guidance, ...NO_MOVES }} areRulesTold>
      {children(layout)}
      <Assistance ui={ui} shown={shown} profiles={profiles} />
    </Surface>
  );
}
