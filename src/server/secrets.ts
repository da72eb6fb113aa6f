import { createHash, randomBytes, randomInt } from 'node:crypto';
import { MAX_SEED } from '../core/checks.ts';
import { range } from '../core/lists.ts';
import type { Random } from '../core/rules.ts';
import { CODE_ALPHABET, CODE_LENGTH } from '../protocol/codes.ts';

const STEPS = 2 ** 47;

export const secureRandom: Random = () => randomInt(STEPS) / STEPS;

export const newSeed = (): number => randomInt(MAX_SEED + 1);

export const newCode = (): string =>
  range(CODE_LENGTH)
    .map(() => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)])
    .join('');

export const newProcessId = (): string => randomBytes(6).toString('base64url');

/** A token or a pass is stored only as this hash, so the database cannot be used to take a seat. */
export const holderOf = (token: string): string => createHash('sha256').update(token).digest('base64url').slice(0, 22);
