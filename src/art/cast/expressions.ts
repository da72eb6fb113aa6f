export type MouthShape =
  | 'smile'
  | 'smirk'
  | 'pout'
  | 'flat'
  | 'frown'
  | 'wobble'
  | 'open'
  | 'shout'
  | 'laugh'
  | 'wail'
  | 'blow'
  | 'grit'
  | 'grin';
export type PawShape = 'fist' | 'open' | 'point';
export type Flourish = 'thought' | 'sparkles' | 'sweat' | 'shock' | 'stars' | 'breath' | 'tear';

/** The one on the left of the screen, then the one on the right. */
type Pair<Item> = readonly [Item, Item];

export interface PawPose {
  readonly shape: PawShape;
  /** How far out from the middle it is, on its own side. */
  readonly x: number;
  /** Missing for a paw that rests on the table. */
  readonly y?: number;
  /** Degrees, outwards. */
  readonly angle: number;
}

/** An expression in numbers, which fit every character. */
export interface Look {
  /** Of the head: degrees clockwise, and how far it sinks. */
  readonly tilt: number;
  readonly drop?: number;
  /** How far each upper lid is closed, or the shape that stands in for the eye. */
  readonly eyes: Pair<number | 'arch' | 'rest' | 'spiral'>;
  /** How far the lower lids rise. */
  readonly squint?: number;
  /** Degrees that the lids slope down to the nose. */
  readonly slant?: number;
  readonly eyeScale?: number;
  readonly pupilScale?: number;
  /** Where the eyes point, from -1 to 1 each way. Without it they follow whoever acts. */
  readonly gaze?: Pair<number>;
  /** How far each brow lifts, and its degrees of slope down to the nose. */
  readonly brows: Pair<Pair<number>>;
  readonly mouth: MouthShape;
  readonly paws: Pair<PawPose>;
  readonly flourish?: Flourish;
  readonly losesHat?: boolean;
}

const both = <Item>(item: Item): Pair<Item> => [item, item];
const resting = (x: number): PawPose => ({ shape: 'fist', x, angle: -24 });
const raised = (shape: PawShape, x: number, y: number, angle: number): PawPose => ({ shape, x, y, angle });

/** Expressions that share a pose of the arms share its textures too. */
const HOLDING = both(resting(24));

export const LOOKS = {
  calm: { tilt: -2, eyes: both(0.04), brows: both([0, -4]), mouth: 'smile', paws: HOLDING },
  thinking: {
    tilt: 8,
    eyes: [0.12, 0],
    gaze: [-0.7, -0.8],
    brows: [
      [-2, 10],
      [9, -16],
    ],
    mouth: 'pout',
    paws: [resting(32), raised('fist', 28, 80, -24)],
    flourish: 'thought',
  },
  boasting: {
    tilt: -9,
    drop: -7,
    eyes: both('rest'),
    brows: both([8, -10]),
    mouth: 'shout',
    paws: [raised('open', 94, 58, 32), resting(34)],
    flourish: 'sparkles',
  },
  suspicious: {
    tilt: 5,
    drop: 8,
    eyes: [0.46, 0.34],
    squint: 0.18,
    slant: 8,
    brows: [
      [-6, 20],
      [5, -6],
    ],
    mouth: 'flat',
    paws: HOLDING,
  },
  worried: {
    tilt: -4,
    drop: 5,
    eyes: both(-0.4),
    pupilScale: 0.72,
    brows: both([4, -24]),
    mouth: 'grit',
    paws: HOLDING,
    flourish: 'sweat',
  },
  caught: {
    tilt: 4,
    drop: -6,
    eyes: both(-0.4),
    eyeScale: 1.18,
    pupilScale: 0.38,
    gaze: [0, 0],
    brows: both([12, -24]),
    mouth: 'wail',
    paws: both(raised('open', 92, 64, 24)),
    flourish: 'shock',
    losesHat: true,
  },
  gloating: {
    tilt: 9,
    drop: -3,
    eyes: [0.22, 'arch'],
    squint: 0.14,
    slant: 10,
    brows: [
      [8, -4],
      [-2, 14],
    ],
    mouth: 'laugh',
    paws: [resting(34), raised('fist', 94, 44, 16)],
    flourish: 'sparkles',
  },
  out: {
    tilt: 13,
    drop: 16,
    eyes: both('spiral'),
    brows: both([3, -20]),
    mouth: 'wobble',
    paws: both(resting(58)),
    flourish: 'stars',
  },
  glad: { tilt: -6, drop: -3, eyes: both('arch'), brows: both([5, -10]), mouth: 'open', paws: HOLDING },
  relieved: {
    tilt: -7,
    drop: 6,
    eyes: both('rest'),
    brows: both([5, -22]),
    mouth: 'blow',
    paws: [resting(32), raised('open', 72, -14, -48)],
    flourish: 'breath',
  },
  accusing: {
    tilt: 5,
    eyes: both(0.14),
    slant: 24,
    pupilScale: 0.8,
    brows: both([-4, 26]),
    mouth: 'shout',
    paws: [resting(36), raised('point', 90, 72, 74)],
  },
  sly: {
    tilt: -6,
    eyes: both(0.36),
    squint: 0.14,
    slant: 10,
    brows: [
      [-3, 16],
      [7, -6],
    ],
    mouth: 'grin',
    paws: [resting(34), resting(66)],
  },
  sad: {
    tilt: -6,
    drop: 10,
    eyes: both(0.2),
    slant: -18,
    pupilScale: 1.1,
    gaze: [0, 0.5],
    brows: both([1, -26]),
    mouth: 'frown',
    paws: HOLDING,
    flourish: 'tear',
  },
  cheering: {
    tilt: -4,
    drop: -8,
    eyes: both('arch'),
    brows: both([8, -8]),
    mouth: 'laugh',
    paws: both(raised('open', 98, 26, 20)),
    flourish: 'sparkles',
  },
} as const satisfies Record<string, Look>;

export type Expression = keyof typeof LOOKS;

export const lookOf = (expression: Expression): Look => LOOKS[expression];
