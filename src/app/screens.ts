import { currentScreen, type Places } from '../browser/places.ts';
import type { Viewpoint } from '../charts/replay-chart.ts';
import type { MatchRecord } from '../core/record.ts';
import type { GameId } from '../core/rules.ts';

/** A record in the replay viewer, and where to start. */
export interface ReplayRequest {
  readonly record: MatchRecord;
  readonly moveCount: number;
  readonly viewpoint: Viewpoint;
  /** It came by a link, so its player is not the viewer. */
  readonly isShared?: boolean;
  /** The saved match, which says whose seat it was and which moves were their own. */
  readonly saveId?: string;
  /** Has the choices judged. A small screen has room for only the summary or the table, and shows the one named. */
  readonly review?: 'summary' | 'table';
}

/** Every screen, with what it is opened with. Each is a state of the page's chart, under the same name. */
export interface Screens {
  menu: undefined;
  journey: { game: GameId };
  setup: { game: GameId; withFriends?: boolean };
  friends: { game: GameId; hostsAtOnce?: boolean };
  puzzles: { game: GameId };
  puzzle: { game: GameId; id: string };
  /** A saved match. */
  match: { id: string };
  /** An online table: its lobby, and its matches. A stage shows it to a room, and takes no seat. */
  online: { code: string; isStage?: true };
  replay: ReplayRequest;
}

export const SCREEN_NAMES = [
  'menu',
  'journey',
  'setup',
  'friends',
  'puzzles',
  'puzzle',
  'match',
  'online',
  'replay',
] as const satisfies readonly (keyof Screens)[];

/** What the current screen was opened with. It must be the one named. */
export function propsOf<Name extends keyof Screens>(places: Places, name: Name): Screens[Name] {
  const screen = currentScreen(places);
  if (screen.name !== name) throw new Error(`The screen is "${screen.name}", not "${name}".`);
  return screen.props as Screens[Name];
}

/** Where the online table is among the places, or -1. It stays open under a review of its match. */
export const onlineIndex = (places: Places) => places.findLastIndex(({ name }) => name === 'online');

export const onlineProps = (places: Places) => places[onlineIndex(places)]?.props as Screens['online'] | undefined;
