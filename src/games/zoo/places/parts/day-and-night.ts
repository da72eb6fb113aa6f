import { type Light, MIDNIGHT, NOON } from '../../../../art/scenery/light.ts';

/** A place's own light, and the night that falls on it for a call. The sky runs from the zenith to the horizon. */
export const dayAndNight = (name: string, sky: Light['sky'], changes: Partial<Light> = {}): Light[] => [
  { ...NOON, name, sky, haze: sky[2], ...changes },
  MIDNIGHT,
];
