import { store } from '../core/store.ts';

/** What the player is pointing at and has picked, by the ids of pieces. Neither is ever part of the game's state. */
export interface Marks {
  readonly hovered: string | null;
  readonly selected: string | null;
}

export const marks = store<Marks>({ hovered: null, selected: null });

export function mark(change: Partial<Marks>): void {
  const [before, after] = [marks.get(), { ...marks.get(), ...change }];
  if (after.hovered !== before.hovered || after.selected !== before.selected) marks.set(after);
}
