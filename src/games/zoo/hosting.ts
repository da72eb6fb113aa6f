import { fullOptions } from '../../core/options.ts';
import { shuffled } from '../../core/random.ts';
import type { GameHosting } from '../manifest.ts';
import { boxOf, ZOO_OPTIONS } from './engine/options.ts';
import { showMs } from './show-time.ts';

export const zooHosting: GameHosting = {
  shuffle: (random, options, dealt) => dealt?.deal ?? shuffled(boxOf(fullOptions(ZOO_OPTIONS, options)), random),
  showMs,
};
