import { withText } from '../text/messages.ts';

/** Something that the page needs did not arrive. Only a reload cures it, since a browser remembers a failed module. */
export class NotLoaded extends Error {}

/** Waits for a part of the game, and for its words. */
export function orNotLoaded<Value>(loading: Promise<Value>): Promise<Value> {
  return withText(loading).catch((cause: unknown) =>
    Promise.reject(new NotLoaded('A part of the game did not load.', { cause })),
  );
}
