import { type SamplerStyle, sampler } from '../../../src/games/zoo/bots/players/sampler.ts';
import { SOUND } from '../../../src/games/zoo/bots/players/styles.ts';

/** The sound sampler with some settings changed. */
export const samplerWith = (changes: Partial<SamplerStyle> = {}) => sampler({ ...SOUND, guesses: 100, ...changes });
