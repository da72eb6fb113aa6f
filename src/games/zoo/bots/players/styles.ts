import type { SamplerStyle } from './sampler.ts';

/** The sampler at its best, as scripts/zoo/tune-sampler.ts finds it. */
export const SOUND: SamplerStyle = {
  guesses: 300,
  trust: 0.6,
  suspicion: -0.15,
  pressure: 0.07,
  planting: 0,
  thrift: 0,
  curiosity: 0.225,
  whim: 0.05,
};
