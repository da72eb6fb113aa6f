import { itemAt } from '../core/lists.ts';
import type { GameView, Seat } from '../core/rules.ts';
import { type Beat, type Update, type Viewer, viewOf } from '../room/connection.ts';
import type { Ports } from './ports.ts';
import type { Shown } from './shown.ts';

export interface TableContext {
  readonly ports: Ports;
  /** Whose secrets may be on screen. Where people share a device, only one who has lifted the curtain. */
  readonly viewer: Viewer;
  readonly shown: Shown;
  /** The table that is shown, as each of this device's viewers sees it. */
  readonly views: readonly GameView[];
  /** Beats that have happened and are yet to be shown; the first may be on show. */
  readonly queue: readonly Beat[];
  /** How many moves have arrived, whether or not they have been shown. */
  readonly moveCount: number;
  /** The moves chosen in this turn, on their way to the room. */
  readonly chosen: readonly string[];
  /** Bots play and beats pass without delay, up to the next result or turn of ours. */
  readonly isHurrying: boolean;
  /** Everything in the queue passes without delay, results too. */
  readonly isCatchingUp: boolean;
  /** The beat at which catching up stops short, if any. */
  readonly catchesUpTo?: Beat | undefined;
  /** Nothing may be pressed, as while a puzzle's verdict is up. */
  readonly isLocked: boolean;
  readonly error: unknown;
}

export const isShared = ({ ports }: Pick<TableContext, 'ports'>) => ports.connection.mine.length > 1;

/** Takes the match up where the connection says that it is. */
export function openingContext(ports: Ports, states: Shown['states'] = {}): TableContext {
  const { mine } = ports.connection;
  const { moveCount, log, views, beats } = ports.connection.snapshot();
  const viewer = isShared({ ports }) ? null : (mine[0] ?? null);
  const view = viewOf(views, viewer);
  return {
    ports,
    viewer,
    shown: { view, desk: mine[0] ?? view.toAct ?? 0, log, states },
    views,
    queue: beats,
    moveCount,
    chosen: [],
    isHurrying: false,
    isCatchingUp: false,
    isLocked: false,
    error: null,
  };
}

export function seatToAct({ shown }: TableContext): Seat {
  if (shown.view.toAct === null) throw new Error('A turn began with nobody to act.');
  return shown.view.toAct;
}

/** The table once the first beat of the queue has taken effect. */
export function landed({ ports, shown, queue, viewer }: TableContext): Pick<TableContext, 'shown' | 'views'> {
  const { event, views } = itemAt(queue, 0);
  if (shown.log.at(-1) === event) return { shown, views };
  const view = viewOf(views, viewer);
  const desk = ports.connection.mine.length > 0 ? shown.desk : (view.toAct ?? shown.desk);
  return { shown: { ...shown, view, desk, log: [...shown.log, event] }, views };
}

export function seenBy({ shown, views }: TableContext, viewer: Viewer): Pick<TableContext, 'viewer' | 'shown'> {
  return { viewer, shown: { ...shown, view: viewOf(views, viewer) } };
}

/** Queues an update. On a shared device, a person's secrets go as soon as their turn is known to be over. */
export function received(context: TableContext, { moveCount, beats }: Update): Partial<TableContext> {
  const keepsDevice = !isShared(context) || beats.at(-1)?.views[0]?.toAct === context.viewer;
  return { moveCount, queue: [...context.queue, ...beats], viewer: keepsDevice ? context.viewer : null };
}
