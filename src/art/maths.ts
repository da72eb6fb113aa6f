export const TURN = 2 * Math.PI;

export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

/** The part after the point, from 0 to 1 for negative numbers too. */
export const fraction = (value: number): number => value - Math.floor(value);

/** Swings between -1 and 1 once in each `period`. */
export const wave = (time: number, period: number): number => Math.sin((time / period) * TURN);

/** A fixed, random-looking number from 0 to 1, so that art is the same each time it is painted. */
export const scatter = (index: number, salt: number): number =>
  fraction(Math.sin(index * 127.1 + salt * 311.7) * 43758.5453);

/** A plain loop, since scenery calls it on every frame and `Array.from` is several times slower. */
export function times<T>(count: number, make: (index: number) => T): T[] {
  const made: T[] = [];
  for (let index = 0; index < Math.floor(count); index++) made.push(make(index));
  return made;
}
