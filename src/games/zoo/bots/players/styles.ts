import type { SamplerStyle } from './sampler.ts';

/** The sampler at its best. */
export const SOUND: SamplerStyle = {
  guesses: 300,
  trust: 0.6,
  suspicion: 0,
  pressure: 0.02,
  planting: 0,
  thrift: 0,
  curiosity: 0.05,
  whim: 0.1,
};
