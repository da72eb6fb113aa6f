import { goBack, type Step, screenIndex, setSteps, steps } from '../browser/history.ts';
import type { GameId } from '../core/rules.ts';
import { store, type Watchable } from '../core/store.ts';

/** Every dialog, with what it is opened with. screens/open-panel.tsx says how each is shown. */
export interface Panels {
  pause: undefined;
  settings: undefined;
  log: undefined;
  matches: undefined;
  trophies: undefined;
  share: undefined;
  leaveTable: undefined;
  endMatch: undefined;
  moveSeat: undefined;
  rules: { game: GameId };
  calendar: { game: GameId };
  rewards: { game: GameId };
  lesson: { game: GameId };
}

/** The arguments after a screen's or a dialog's name: its props, if it has any. */
export type PropsArgument<Props> = Props extends undefined ? [] : [props: Props];

export type OwnProps<Props> = Props extends undefined ? unknown : Props;

const open = store<readonly Step[]>([]);
steps.watch((all) => open.set(all.slice(screenIndex(all) + 1)));

/** The open dialogs; the last is the one on top. */
export const panels: Watchable<readonly Step[]> = open;

export function openPanel<Name extends keyof Panels>(name: Name, ...[props]: PropsArgument<Panels[Name]>): void {
  setSteps([...steps.get(), { kind: 'panel', name, props }]);
}

export function closePanel(): void {
  if (panels.get().length > 0) goBack();
}
