import { cloth, clouds, crossing, prop, type Stage, sky, stageOf, sunArt } from '../../../art/backdrop.ts';
import { stroke } from '../../../art/brush.ts';
import { times, wave } from '../../../art/maths.ts';
import { drawPicture, type PictureName } from '../../../art/pictures.ts';
import type { Art, Scenery, Vista } from '../../../art/piece.ts';
import { balloonsArt, bigWheel, hotAirBalloonArt } from './fairground.ts';
import { border, lawns, trail } from './lawns.ts';

export const PARK_PICTURES: readonly PictureName[] = ['giraffe', 'flamingo', 'zebra'];

/** An animal with its feet at the centre of the art, so that it sways on them. */
function animalArt(stage: Stage, name: PictureName, size: number): Art {
  return prop(`standing:${name}`, stage, size, size * 2, (context) => drawPicture(context, name, 0, -size / 2, size));
}

/** A sunny zoo behind a felt table. It is always noon here. */
export function park(vista: Vista): Scenery {
  const stage = stageOf(vista);
  const { horizon, unit, left, right, ground } = stage;
  const backdrop = sky('park-sky', stage, ['#3fa2f0', '#86d0fb', '#e4f8ff']);
  const still = [
    cloth('felt', stage, ['#237d52', '#175e3f', '#0b3826']),
    trail(stage, -1),
    trail(stage, 1),
    lawns(stage),
  ];
  const [front, drift, sun] = [border(stage), clouds(stage, 4), sunArt(stage)];
  const [giraffe, flamingo] = [animalArt(stage, 'giraffe', 164), animalArt(stage, 'flamingo', 52)];
  const [hotAirBalloon, balloons] = [hotAirBalloonArt(stage), balloonsArt(stage)];
  const bird = prop('bird', stage, 22, 14, (context) => stroke(context, 'M-9-3Q-3-6 0 1Q3-6 9-3', '#33507a', 1.7));
  const wheel = bigWheel(stage, Math.min(left + 372 * unit, vista.width / 2), horizon - 126 * unit);
  const at = (from: number, x: number, y: number) => ({ x: from + x * unit, y: ground + y * unit });

  return (clock) => [
    backdrop,
    { id: 'sun', art: sun, ...at(right, -214, -184) },
    ...drift(clock),
    {
      id: 'hot-air-balloon',
      art: hotAirBalloon,
      x: crossing(stage, clock, 240, 0.68),
      y: horizon - (196 + 8 * wave(clock, 9)) * unit,
    },
    ...times(3, (index) => ({
      id: `bird-${index}`,
      art: bird,
      x: crossing(stage, clock, 45, 0.3) - index * 22 * unit,
      y: horizon - (160 + (index % 2) * 14 - index * 4 + 5 * wave(clock + index, 4)) * unit,
      scaleY: 0.75 + 0.45 * wave(clock + index * 0.2, 0.7),
    })),
    ...wheel(clock),
    ...still,
    { id: 'balloons', art: balloons, ...at(left, 284, -42), angle: 8 + 7 * wave(clock, 4.2) },
    { id: 'giraffe', art: giraffe, ...at(right, -140, -4), angle: 2.2 * wave(clock, 6) },
    { id: 'flamingo', art: flamingo, ...at(right, -246, -33), angle: -9 * Math.max(0, wave(clock, 5)) },
    {
      id: 'flamingo-chick',
      art: flamingo,
      ...at(right, -208, -35),
      scaleX: -0.7,
      scaleY: 0.7,
      angle: 11 * Math.max(0, wave(clock + 2, 3.7)),
    },
    front,
  ];
}
