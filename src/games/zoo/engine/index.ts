import type { Engine } from '../../../core/rules.ts';
import { MAX_PLAYERS } from './cards.ts';
import { legalMoves, play } from './moves.ts';
import { ZOO_OPTIONS } from './options.ts';
import { openGame } from './round.ts';
import type { ZooEvent, ZooState, ZooView } from './types.ts';
import { holdsSecret, openView, view } from './view.ts';

export const zooEngine: Engine<ZooState, ZooView, ZooEvent> = {
  maxPlayers: MAX_PLAYERS,
  options: ZOO_OPTIONS,
  open: openGame,
  play,
  view,
  legalMoves,
  holdsSecret,
  openView,
};
