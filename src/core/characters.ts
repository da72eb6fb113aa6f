import { isOneOf } from './lists.ts';
import { LEVELS, type Level } from './players.ts';

/** Each level has six characters, enough for a full table. */
export const RIVALS = {
  easy: ['frog', 'hamster', 'chick', 'pig', 'cow', 'turtle'],
  medium: ['panda', 'monkey', 'penguin', 'dog', 'bear', 'koala'],
  hard: ['owl', 'wolf', 'raccoon', 'tiger', 'eagle', 'shark'],
  master: ['dragon', 'unicorn', 'octopus', 'peacock', 'gorilla', 't-rex'],
} as const;

/** The faces that every person may choose. */
export const FREE_FACES = ['wizard', 'witch', 'explorer', 'princess', 'pirate', 'elf'] as const;
/** The faces that are earned, with the number of journey stars that each needs. */
export const STAR_FACES = { knight: 6, astronaut: 18, robot: 36 } as const;

export type RivalId = (typeof RIVALS)[keyof typeof RIVALS][number];
export type PersonId = (typeof FREE_FACES)[number] | keyof typeof STAR_FACES;
export type CharacterId = RivalId | PersonId;

export const PERSON_FACES = [...FREE_FACES, ...Object.keys(STAR_FACES)] as readonly PersonId[];
export const RIVAL_FACES: readonly RivalId[] = Object.values(RIVALS).flat();

export const isPersonFace = (value: unknown): value is PersonId => isOneOf(PERSON_FACES, value);
export const isRival = (value: unknown): value is RivalId => isOneOf(RIVAL_FACES, value);
export const isCharacter = (value: unknown): value is CharacterId => isPersonFace(value) || isRival(value);

export function starsNeededFor(face: PersonId): number {
  return isOneOf(FREE_FACES, face) ? 0 : STAR_FACES[face];
}

export const levelOf = (rival: RivalId): Level => LEVELS.find((level) => isOneOf(RIVALS[level], rival)) ?? 'easy';

/** When a bot may speak: at a daring move of its own, at one that it doubts, at good or bad luck, and at its win. */
export type Occasion = 'bold' | 'doubt' | 'good' | 'bad' | 'win';
