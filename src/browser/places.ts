import type { Watchable } from '../core/store.ts';

/** A screen, or a dialog over the screen before it. It is plain JSON, since the browser's history stores it. */
export interface Place {
  readonly kind: 'screen' | 'panel';
  readonly name: string;
  readonly props?: object;
  /** The address that opened it. Without one, the address bar shows only the page and its options. */
  readonly address?: string;
  /** What was typed, picked or scrolled to here, by key. */
  readonly kept?: Readonly<Record<string, unknown>>;
}

/** Where the player is, and how they got there. The first is always a screen. */
export type Places = readonly Place[];

/** The page's chart, for those who need only to know where the player is, or to take them elsewhere. */
export interface Navigation extends Watchable<Places> {
  go(places: Places): void;
  /** Stores a value with the place at `index`, for as long as that place lasts. */
  keep(index: number, key: string, value: unknown): void;
}

export const MENU: Place = { kind: 'screen', name: 'menu' };

export const screenIndex = (places: Places) => places.findLastIndex(({ kind }) => kind === 'screen');

export const currentScreen = (places: Places): Place => places[screenIndex(places)] ?? MENU;

/** The open dialogs; the last is the one on top. */
export const panelsIn = (places: Places): Places => places.slice(screenIndex(places) + 1);
