import type { ComponentType } from 'preact';
import type { Commands } from '../app/commands.ts';
import type { Services } from '../app/load-game.ts';
import type { Screens } from '../app/screens.ts';
import type { Step } from '../browser/history.ts';
import { lazyScreen } from '../ui/lazy.tsx';
import type { OwnProps } from '../ui/panels.ts';
import { Menu } from './menu.tsx';

/** What every screen gets, besides its own props. */
export interface ScreenProps {
  readonly commands: Commands;
  readonly services: Services;
}

const SCREENS: { readonly [Name in keyof Screens]: ComponentType<ScreenProps & OwnProps<Screens[Name]>> } = {
  friends: lazyScreen(async () => (await import('./online/friends.tsx')).Friends),
  table: lazyScreen(async () => (await import('./online/table-screen.tsx')).OnlineTable),
  journey: lazyScreen(async () => (await import('./progress/journey-screen.tsx')).JourneyScreen),
  setup: lazyScreen(async () => (await import('./setup.tsx')).Setup),
  puzzles: lazyScreen(async () => (await import('./puzzles/puzzle-list.tsx')).PuzzleList),
  puzzle: lazyScreen(async () => (await import('./puzzles/puzzle-screen.tsx')).PuzzleScreen),
};

export function OpenScreen({ screen: { name, props }, ...shared }: ScreenProps & { screen: Step }) {
  // Another release may have left a screen in the tab's history that this one lacks.
  const Screen = (SCREENS[name as keyof Screens] ?? Menu) as ComponentType<ScreenProps>;
  return <Screen key={JSON.stringify(props)} {...props} {...shared} />;
}
