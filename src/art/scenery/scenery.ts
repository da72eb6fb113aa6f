import { itemAt } from '../../core/lists.ts';
import { band, type Stage, stageOf } from '../backdrop.ts';
import { fraction } from '../maths.ts';
import type { Piece, Scenery, Vista } from '../piece.ts';
import type { Backdrop } from './description.ts';
import { paintGround, standingIn } from './land.ts';
import type { Light } from './light.ts';
import { animate, paintProp } from './prop.ts';
import { drifting, skyPiece, starsPiece, sunAndMoon } from './sky.ts';
import { clothPiece, paintRim, rimDepth } from './table.ts';

/** A backdrop's pieces in one light. All that stands still is one picture, with the table's rim. */
function inLight(stage: Stage, { name, layers, drifters, table }: Backdrop, light: Light) {
  const { horizon, sag } = stage;
  const filled = layers.map((layer) => ({ ...layer, standing: standingIn(stage, layer) }));
  const all = filled.flatMap(({ standing }) => standing);
  const tops = all.map(({ prop, y, unit, scale }) => y - (prop.height + 4) * unit * scale);
  const top = layers.some(({ wall }) => wall) ? 0 : Math.min(...tops);
  const land = band(`land:${name}:${light.name}`, stage, top, horizon + rimDepth(stage), (context) => {
    for (const { wall, ground, distance, standing } of filled) {
      wall?.(context, stage, light, distance);
      if (ground) paintGround(context, stage, ground, { distance, bottom: horizon + sag, light });
      for (const at of standing) paintProp(context, at.prop, at, light);
    }
    paintRim(context, stage, table, light);
  });
  return {
    stars: light.stars,
    sky: skyPiece(stage, light),
    cloth: clothPiece(stage, table, light),
    land,
    drifters: drifting(stage, drifters, light),
    sprites: all.flatMap((at, index) =>
      (at.prop.sprites ?? []).map((sprite, part) => animate(`sprite:${index}:${part}`, sprite, at, light)),
    ),
  };
}

/** Paints a backdrop. It shows only the one or two lights that the hour lies between, so no other is baked. */
export function sceneryOf(backdrop: Backdrop, vista: Vista): Scenery {
  const stage = stageOf(vista);
  const looks = backdrop.lights.map((light) => inLight(stage, backdrop, light));
  const lookAt = (index: number) => itemAt(looks, index % looks.length);
  const [stars, overhead, motif] = [starsPiece(stage), sunAndMoon(stage), backdrop.table.motif(stage)];

  return (clock, hour) => {
    const place = fraction(hour) * looks.length;
    const share = fraction(place);
    const [from, to] = [lookAt(Math.floor(place)), lookAt(Math.ceil(place))];
    const faded = (part: 'sky' | 'cloth' | 'land'): Piece[] =>
      from === to ? [from[part]] : [from[part], { ...to[part], alpha: share }];
    const starlight = from.stars + (to.stars - from.stars) * share;
    const shining = starlight > 0 ? [{ ...stars, alpha: starlight }] : [];
    const { drifters, sprites } = share < 0.5 ? from : to;
    return [
      ...faded('sky'),
      ...(backdrop.isCovered ? [] : [...shining, ...overhead(clock, hour)]),
      ...drifters.map((at) => at(clock)),
      ...faded('cloth'),
      ...motif,
      ...faded('land'),
      ...sprites.map((at) => at(clock)),
    ];
  };
}
