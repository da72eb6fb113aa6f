import { zooText } from '../../../../../generated/text/zoo-table.ts';
import { CREAM, SMALLEST_TEXT } from '../../../../art/brush.ts';
import { clamp } from '../../../../art/maths.ts';
import type { Piece } from '../../../../art/piece.ts';
import { itemAt, range, sum } from '../../../../core/lists.ts';
import { columns, type Rect } from '../../../../scene/geometry.ts';
import { ACCENT, panelPiece, pieceIn } from '../../../../scene/seat-pieces.ts';
import { emptyStepArt, goalArt, letteringArt, litStepArt } from '../../art/meter.ts';
import type { Claim } from '../../engine/claims.ts';
import type { ZooLayout } from '../layout.ts';
import { PANEL } from '../pieces.ts';

export const COUNT = 'count';
export const REACHED = '#5fdc7c';
/** For a higher claim, each step has room for several animals. */
const MOST_STEPS = 10;

interface MeterStep {
  /** How many animals fill it, and how many stand on it. */
  readonly room: number;
  readonly animals: number;
}

/** The meter's steps up to the claim, and those beyond it. Every animal that has been counted stands on one. */
export function meterSteps(claimed: number, count: number): { toGoal: MeterStep[]; beyond: MeterStep[] } {
  const stepsFor = (total: number, each: number, found: number) =>
    range(Math.ceil(total / each)).map((index) => {
      const room = Math.min(each, total - index * each);
      return { room, animals: clamp(found - index * each, 0, room) };
    });
  const toGoal = stepsFor(claimed, Math.ceil(claimed / MOST_STEPS), count);
  const spareSteps = toGoal.length < 3 ? 1 : 2;
  const each = Math.max(1, Math.ceil((count - claimed) / spareSteps));
  return { toGoal, beyond: stepsFor(each * spareSteps, each, count - claimed) };
}

/** The count in large figures, and a staircase that climbs to the claim's flag. */
export function meterPieces(
  { meter, unit, mode }: ZooLayout,
  { count: claimed, animal }: Claim,
  count: number,
): Piece[] {
  const text = zooText().showdown;
  const plan = meterSteps(claimed, count);
  const [toGoal, loads] = [plan.toGoal.length, [...plan.toGoal, ...plan.beyond]];
  const colour = count < claimed ? ACCENT : REACHED;
  const [margin, small] = [meter.height * 0.09, Math.max(SMALLEST_TEXT, (mode === 'wide' ? 18 : 12) * unit)];
  const figures = { x: meter.x + margin, y: meter.y + margin, width: meter.height * 0.8, height: meter.height * 0.6 };
  const caption = { ...figures, y: meter.y + meter.height - margin - small, height: small };
  const left = figures.x + figures.width + margin;
  const floor = meter.y + meter.height - margin;
  const stairs = { x: left, y: 0, width: meter.x + meter.width - margin - left, height: 0 };
  const gap = (mode === 'wide' ? 6 : 3) * unit;
  const steps = columns(stairs, loads.length, gap).map((lane, index): Rect => {
    const rise = index < toGoal ? 0.3 + (0.2 * (index + 1)) / toGoal : 0.62 + 0.12 * (index - toGoal);
    return { ...lane, y: floor - meter.height * rise, height: meter.height * rise };
  });
  const flagHeight = meter.height * 0.29;
  const pole = left + ((stairs.width + gap) * toGoal) / steps.length - gap / 2;
  const flagWidth = flagHeight * 4.1;
  const goal = {
    x: pole - flagWidth,
    y: meter.y + margin * 0.6,
    width: flagWidth,
    height: meter.height - margin * 1.6,
  };
  const status = count < claimed ? text.short({ missing: claimed - count }) : text.reached;
  return [
    panelPiece('meter', meter, unit, count < claimed ? PANEL : { ...PANEL, rim: REACHED }),
    ...steps.map((step, index) => {
      const { room, animals } = itemAt(loads, index);
      const label = String(sum(loads.slice(0, index + 1).map((load) => load.room)));
      const share = index < toGoal ? animals / room : 1;
      return animals > 0
        ? pieceIn(`step:${index}`, litStepArt(step.width, step.height, { animal, count: animals }, share, colour), step)
        : pieceIn(`no-step:${index}`, emptyStepArt(step.width, step.height, label, small), step);
    }),
    pieceIn('goal', goalArt(goal.width, goal.height, flagHeight, text.goal({ count: claimed }), animal), goal),
    pieceIn(COUNT, letteringArt(String(count), figures.width, figures.height * 1.2, colour), figures),
    pieceIn('shortfall', letteringArt(status, caption.width + margin, small, CREAM), caption),
  ];
}
