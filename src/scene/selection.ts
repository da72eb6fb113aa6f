import { store } from '../core/store.ts';

/** What the player is pointing at and has picked, by the ids of pieces. Neither is ever part of the game's state. */
export interface Selection {
  readonly hovered: string | null;
  readonly selected: string | null;
}

export const selection = store<Selection>({ hovered: null, selected: null });

export function changeSelection(change: Partial<Selection>): void {
  const [before, after] = [selection.get(), { ...selection.get(), ...change }];
  if (after.hovered !== before.hovered || after.selected !== before.selected) selection.set(after);
}
