import type { AnyStateMachine, AnyStateNode } from 'xstate';
import type { GameEvent, GameView } from '../core/rules.ts';
import type { StateNames } from './shown.ts';

export interface StateMeta {
  /** The group under which `Shown.states` gives this state's name. */
  readonly group?: string;
  /** The shared block of states that this is an instance of. The manual draws each block once. */
  readonly block?: string;
  /** The type of event that this state acts out. */
  readonly shows?: string;
  /** For a state that no event leads into on its own, such as night: whether a view lies in it. */
  readonly holdsIn?: (view: GameView) => boolean;
}

interface StateConfig {
  readonly meta?: StateMeta;
  readonly entry?: unknown;
  readonly exit?: unknown;
}

/** Makes these states tell the table their own names while they are active. */
export function named<const States extends Record<string, object>>(group: string, states: States): States {
  const tell = (name?: string) => ({ type: 'nameState', params: { group, name } });
  const entries = Object.entries<StateConfig>(states).map(([name, state]) => [
    name,
    {
      ...state,
      meta: { ...state.meta, group },
      entry: [tell(name), state.entry ?? []].flat(),
      exit: [state.exit ?? [], tell()].flat(),
    },
  ]);
  return Object.fromEntries(entries);
}

export const statesUnder = (node: AnyStateNode): AnyStateNode[] =>
  Object.values(node.states).flatMap((child) => [child, ...statesUnder(child)]);

/** The named states in which a chart shows an event, for a replay, which jumps about and so cannot run the chart. */
export function statesShowing(chart: AnyStateMachine, event: GameEvent, view: GameView): StateNames {
  const metaOf = (node: AnyStateNode): StateMeta => node.meta ?? {};
  const isActive = (node: AnyStateNode) =>
    metaOf(node).holdsIn?.(view) || [node, ...statesUnder(node)].some((each) => metaOf(each).shows === event.type);
  const active = statesUnder(chart.root).filter((node) => metaOf(node).group && isActive(node));
  return Object.fromEntries(active.map((node) => [metaOf(node).group, node.key]));
}
