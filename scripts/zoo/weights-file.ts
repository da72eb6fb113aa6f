import { readFileSync, writeFileSync } from 'node:fs';
import { fromStored, toStored } from './training/model.ts';

export const MASTER_WEIGHTS = 'src/games/zoo/bots/weights.json';

export const readWeights = (path: string) => fromStored(JSON.parse(readFileSync(path, 'utf8')));

export function writeWeights(path: string, weights: Float32Array): void {
  writeFileSync(path, `${JSON.stringify(toStored(weights))}\n`);
}
