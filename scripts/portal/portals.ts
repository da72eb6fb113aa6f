export type Size = readonly [width: number, height: number];

/** Each portal, with the sizes of its cover pictures. */
export const COVER_SIZES = {
  poki: [[628, 628]],
  crazygames: [
    [1920, 1080],
    [800, 1200],
    [800, 800],
  ],
  itch: [[630, 500]],
} as const satisfies Record<string, readonly Size[]>;

export type Portal = keyof typeof COVER_SIZES;

export const isPortal = (name: string): name is Portal => Object.hasOwn(COVER_SIZES, name);
