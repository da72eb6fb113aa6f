/** Something that the page needs did not arrive. Only a reload cures it, since a browser remembers a failed module. */
export class NotLoaded extends Error {}

export function orNotLoaded<Value>(loading: Promise<Value>): Promise<Value> {
  return loading.catch((cause: unknown) =>
    Promise.reject(new NotLoaded('A part of the game did not load.', { cause })),
  );
}
