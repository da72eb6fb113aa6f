import type { GameId } from '../core/rules.ts';
import { store } from '../core/store.ts';

export type Panel = 'pause' | 'settings' | 'log' | 'matches' | 'share' | 'review' | `rules-${GameId}`;

/** The open dialogs; the last is the one on top. */
export const panels = store<readonly Panel[]>([]);

export const openPanel = (panel: Panel) => panels.set([...panels.get(), panel]);

export const closePanel = () => panels.set(panels.get().slice(0, -1));

export const closePanels = () => panels.set([]);
