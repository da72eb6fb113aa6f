import type { Shown } from '../../charts/shown.ts';
import { isOneOf } from '../../core/lists.ts';

// The named states of chart.ts, as the scene and the HUD read them. Each begins as its event starts to be acted out,
// which is before the view moves on.

const TURN_PHASES = ['opening', 'claiming', 'raising'] as const;
const CALL_STEPS = [
  'revealing',
  'counting',
  'unifying',
  'banning',
  'verdict',
  'reading',
  'passing',
  'closing',
  'collecting',
] as const;

/** Null during a deal or a call. */
export const turnPhaseOf = ({ states }: Shown) => (isOneOf(TURN_PHASES, states.phase) ? states.phase : null);

/** Null outside a call. A replay rests on `verdict`. */
export const callStepOf = ({ states }: Shown) => (isOneOf(CALL_STEPS, states.step) ? states.step : null);
