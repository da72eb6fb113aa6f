export type Size = readonly [width: number, height: number];

export interface Cover {
  readonly size: Size;
  readonly hasLogo: boolean;
}

/** It opens on its cover. */
export interface Video extends Cover {
  readonly kind: 'thumbnail' | 'preview';
  readonly framesASecond: number;
}

interface Media {
  readonly covers: readonly Cover[];
  readonly videos: readonly Video[];
}

const cover = (...size: Size): Cover => ({ size, hasLogo: true });
const preview = (...size: Size): Video => ({ ...cover(...size), kind: 'preview', framesASecond: 30 });

/** Each portal, with the pictures that its form asks for. Poki shows them small, and advises against words. */
export const PORTALS = {
  poki: {
    covers: [{ size: [628, 628], hasLogo: false }],
    videos: [{ size: [1080, 1080], hasLogo: false, kind: 'thumbnail', framesASecond: 60 }],
  },
  crazygames: {
    covers: [cover(1920, 1080), cover(800, 1200), cover(800, 800)],
    videos: [preview(1920, 1080), preview(1080, 1620)],
  },
  itch: { covers: [cover(630, 500)], videos: [] },
} as const satisfies Record<string, Media>;

export type Portal = keyof typeof PORTALS;

export const isPortal = (name: string): name is Portal => Object.hasOwn(PORTALS, name);
