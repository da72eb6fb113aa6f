import type { Engine } from '../../../core/rules.ts';
import { MAX_PLAYERS } from './cards.ts';
import { openGame } from './exam.ts';
import { legalMoves, play } from './moves.ts';
import { ABRA_OPTIONS } from './options.ts';
import type { AbraEvent, AbraState, AbraView } from './types.ts';
import { holdsSecret, openView, view } from './view.ts';

export const abraEngine: Engine<AbraState, AbraView, AbraEvent> = {
  maxPlayers: MAX_PLAYERS,
  options: ABRA_OPTIONS,
  open: openGame,
  play,
  view,
  legalMoves,
  holdsSecret,
  openView,
};
