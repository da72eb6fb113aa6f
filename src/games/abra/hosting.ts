import type { GameHosting } from '../manifest.ts';
import { type Dealt, shuffleAhead } from './engine/shuffle.ts';
import { showMs } from './show-time.ts';

export const abraHosting: GameHosting = {
  shuffle: (random, _, dealt?: Dealt) => shuffleAhead(random, dealt),
  showMs,
};
