import { band, beyondTable, hills, type Stage, tableEdge, tableRim } from '../../../art/backdrop.ts';
import { box, CREAM, downward, fill, oval, placed, stamp, stroke } from '../../../art/brush.ts';
import { scatter } from '../../../art/maths.ts';
import { drawPicture } from '../../../art/pictures.ts';
import type { Piece } from '../../../art/piece.ts';
import { acacia, bunting, festive, foliage, gate, palm, pond, stall, tree } from './garden.ts';
import { pawPrint } from './symbols.ts';

/** The hills, and all that stands behind the animals. */
export function lawns(stage: Stage): Piece {
  const { width, horizon, sag, unit, left, right, ground } = stage;
  return band('lawns', stage, ground - 195 * unit, horizon + sag, (context) =>
    beyondTable(context, stage, () => {
      const slope = (rise: number, length: number, phase: number, colours: string[]) =>
        fill(
          context,
          hills(stage, rise, length, phase),
          downward(context, horizon - rise * 1.4 * unit, horizon + sag, colours),
        );
      slope(72, 105, 3.6, ['#8fd0d4', '#c4ecd4']);
      slope(58, 130, 0.4, ['#8fd67a', '#5cb86b']);
      for (let index = 0; index < width / (34 * unit); index++) {
        const x = (index + scatter(index, 1)) * 34 * unit;
        tree(
          context,
          x,
          horizon - (34 + scatter(index, 2) * 12) * unit,
          (0.28 + scatter(index, 3) * 0.2) * unit,
          index % 3 ? '#4fb06b' : '#7cc45a',
        );
      }
      slope(40, 210, 2, ['#b4e86b', '#6cc24a']);

      placed(context, left, ground, unit, () => {
        tree(context, 14, -22, 1.55, '#3aa655');
        palm(context, 190, -24, 1.05);
        const reach = (right - left) / unit - 300;
        const spans = Math.max(1, Math.round((reach - 180) / 120));
        for (let span = 0; span < spans; span++) {
          const [from, to] = [180 + (span * (reach - 180)) / spans, 180 + ((span + 1) * (reach - 180)) / spans];
          stroke(context, `M${to} 0V-78`, CREAM, 2.4);
          bunting(context, from, to, -76);
          fill(context, oval(to, -80, 3), '#ffd24d');
        }
        placed(context, 120, -8, 1.12, () => gate(context));
        placed(context, 256, -16, 0.9, () => stall(context));
      });
      placed(context, right, ground, unit, () => {
        acacia(context, -30, -26);
        pond(context, -226, -36);
        drawPicture(context, 'zebra', -50, -40, 58);
      });
    }),
  );
}

/** The fence and flower beds in front of the animals, and the table's rim. */
export function border(stage: Stage): Piece {
  const { width, horizon, sag, unit, left } = stage;
  const edgeAt = (x: number) => horizon + sag * ((2 * x) / width - 1) ** 2;
  const atGate = (x: number) => Math.abs((x - left) / unit - 120) < 62;
  return band('border', stage, horizon - 30 * unit, horizon + sag + 45 * unit, (context) => {
    beyondTable(context, stage, () => {
      for (let x = 0; x < width; x += 10 * unit) {
        if (atGate(x)) continue;
        placed(context, x, edgeAt(x), unit, () => fill(context, box(-5, -14, 10.5, 2.6), '#d9c49c'));
        stamp(context, 'M-3 2V-18L0-22L3-18V2Z', x, edgeAt(x), unit, CREAM);
      }
      for (let index = 0; index < width / (52 * unit); index++) {
        const x = (index + scatter(index, 4) * 0.7) * 52 * unit;
        if (atGate(x)) continue;
        foliage(
          context,
          x,
          edgeAt(x) - 3 * unit,
          (0.4 + scatter(index, 5) * 0.25) * unit,
          index % 2 ? '#2f9e52' : '#4cb548',
        );
        for (let bloom = 0; bloom < 4; bloom++) {
          fill(
            context,
            oval(x + (bloom * 7 - 11) * unit, edgeAt(x) - (4 + scatter(index, bloom) * 8) * unit, 1.9 * unit),
            festive(index),
          );
        }
      }
    });
    tableRim(context, stage, ['#6b3a1a', '#eab070', '#cf8a48', '#c27c3c', '#a8642c', '#6b3a1a']);
    context.setLineDash([7 * unit, 6 * unit]);
    stroke(context, tableEdge(stage, Math.max(17, 27 * unit)), '#d9f5c440', 1.4);
  });
}

/** A trail of paw prints on the felt, on one side (-1 or 1) of the cards. */
export function trail(stage: Stage, side: number): Piece {
  const { width, height, horizon } = stage;
  const size = Math.min((height - horizon) * 0.62, width * 0.42);
  return {
    id: `trail${side}`,
    x: width / 2 + side * (width / 2 - size * 0.55),
    y: horizon + (height - horizon) * 0.48,
    scaleX: side,
    art: {
      key: 'trail',
      width: size,
      height: size,
      maxRatio: 1,
      paint(context) {
        context.scale(size / 100, size / 100);
        for (let step = 0; step < 6; step++) {
          pawPrint(
            context,
            82 - step * step * 2.2 - (step % 2) * 13,
            88 - step * 16 + (step % 2) * 6,
            0.72,
            '#04241433',
            -step * 11,
          );
        }
      },
    },
  };
}
