import { mix } from '../../../../art/brush.ts';
import { DAWN, DUSK, type Light, MIDNIGHT, NOON } from '../../../../art/scenery/light.ts';

/** The four lights of Abra's day, with a place's own skies. `moonlight` is how a white wall looks at night. */
export function lightsOf(day: Light['sky'], night: Light['sky'], moonlight = MIDNIGHT.white): Light[] {
  return [
    { ...NOON, sky: day, haze: day[2] },
    DUSK,
    { ...MIDNIGHT, sky: night, haze: mix(night[1], night[2], 0.6), white: moonlight },
    DAWN,
  ];
}

/** Indoors the windows keep the school's own sky, which is the plainest sign of day or night. */
export const roomLights = (moonlight: string) => lightsOf(NOON.sky, MIDNIGHT.sky, moonlight);
