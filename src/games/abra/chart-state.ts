import type { Shown } from '../../charts/shown.ts';
import { isOneOf } from '../../core/lists.ts';
import type { Time } from './engine/cards.ts';

// The named states of chart.ts, as the scene and the HUD read them.

const TURN_PHASES = ['drawing', 'peeking', 'validating'] as const;

/** It changes as the sky begins to turn. */
export const skyOf = ({ states }: Shown): Time => (states.sky === 'night' ? 'night' : 'day');

/** A phase begins with the event that announces it. Null while a move is being resolved, and between exams. */
export const turnPhaseOf = ({ states }: Shown) => (isOneOf(TURN_PHASES, states.phase) ? states.phase : null);

export const isCurtainDown = ({ states }: Shown) => states.desk === 'curtain';
