import { fullOptions } from '../../src/core/options.ts';
import { ABRA_OPTIONS } from '../../src/games/abra/engine/options.ts';
import { ZOO_OPTIONS } from '../../src/games/zoo/engine/options.ts';

export const STANDARD = { abra: fullOptions(ABRA_OPTIONS), zoo: fullOptions(ZOO_OPTIONS) };
