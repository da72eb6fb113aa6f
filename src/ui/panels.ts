import { panelsIn } from '../browser/places.ts';
import type { GameId } from '../core/rules.ts';
import { useWatch } from './hooks.ts';
import { useNavigation } from './navigation.ts';

/** Every dialog, with what it is opened with. screens/open-panel.tsx says how each is shown. */
export interface Panels {
  pause: undefined;
  settings: undefined;
  language: undefined;
  log: undefined;
  matches: undefined;
  trophies: undefined;
  share: undefined;
  earned: undefined;
  privacy: undefined;
  leaveTable: undefined;
  endMatch: undefined;
  tableOptions: undefined;
  joinCup: undefined;
  moveSeat: undefined;
  more: { game: GameId };
  rules: { game: GameId };
  houseRules: { game: GameId };
  calendar: { game: GameId };
  rewards: { game: GameId };
  lesson: { game: GameId };
}

/** The arguments after a screen's or a dialog's name: its props, if it has any. */
export type PropsArgument<Props> = Props extends undefined ? [] : [props: Props];

export type OwnProps<Props> = Props extends undefined ? unknown : Props;

export function usePanels() {
  const navigation = useNavigation();
  return {
    openPanel<Name extends keyof Panels>(name: Name, ...[props]: PropsArgument<Panels[Name]>): void {
      // While a dialog is being fetched, its button can be pressed again.
      if (panelsIn(navigation.get()).at(-1)?.name === name) return;
      navigation.go([...navigation.get(), { kind: 'panel', name, props }]);
    },
    closePanel(): void {
      if (panelsIn(navigation.get()).length > 0) navigation.go(navigation.get().slice(0, -1));
    },
  };
}

export const usePanelCount = () => panelsIn(useWatch(useNavigation())).length;
