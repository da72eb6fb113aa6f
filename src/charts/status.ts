import type { AnyStateMachine } from 'xstate';
import { isOneOf } from '../core/lists.ts';
import type { GameEvent, GameView } from '../core/rules.ts';
import { viewOf } from '../room/connection.ts';
import type { Shown } from './shown.ts';
import type { TableContext } from './table-context.ts';
import type { TableTag } from './table-setup.ts';

export type TableChart = AnyStateMachine;

export interface TableSnapshot {
  readonly context: TableContext;
  hasTag(tag: TableTag): boolean;
}

const TAGS: readonly TableTag[] = [
  'input',
  'reconsidering',
  'submitting',
  'curtain',
  'waiting',
  'showing',
  'thinking',
  'over',
  'failed',
];

const AT_REST: readonly TableTag[] = ['input', 'waiting', 'thinking', 'over'];

/** What the DOM may know of a game's chart. It decides which controls exist. */
export interface TableStatus<View extends GameView = GameView, Event extends GameEvent = GameEvent> {
  readonly activity: TableTag | 'busy' | 'locked';
  readonly shown: Shown<View, Event>;
  /** The event being acted out. */
  readonly playing: Event | null;
  /** The moves on offer: none unless a person is to move. */
  readonly moves: readonly string[];
  /** The move that is about to be made, while it can still be taken back. */
  readonly proposed?: string;
  readonly moveCount: number;
  readonly isHurrying: boolean;
  /** What is left to show is shown, and then nothing is on offer. */
  readonly isLocked?: boolean;
}

export function statusOf(snapshot: TableSnapshot): TableStatus {
  const { ports, shown, views, queue, moveCount, chosen, isHurrying, isLocked } = snapshot.context;
  const tag = TAGS.find((each) => snapshot.hasTag(each)) ?? 'busy';
  const activity = isLocked && isOneOf(AT_REST, tag) ? 'locked' : tag;
  return {
    activity,
    shown,
    playing: activity === 'showing' ? (queue[0]?.event ?? null) : null,
    // With no curtain lifted the table shows a spectator's view, which has no moves of its own.
    moves: activity === 'input' ? ports.rules.legalMoves(viewOf(views, shown.view.toAct)) : [],
    proposed: activity === 'reconsidering' ? chosen[0] : undefined,
    moveCount,
    isHurrying,
    isLocked,
  };
}
