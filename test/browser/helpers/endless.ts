import { abraEngine } from '../../../src/games/abra/engine/index.ts';

/** The moves of two apprentices who never take a diploma, so that their match never ends. */
export function endlessMoves(count, seed) {
  let { state } = abraEngine.open({ players: 2, seed }).at(-1);
  return Array.from({ length: count }, () => {
    const move = abraEngine.legalMoves(abraEngine.view(state, state.toAct)).at(-1);
    state = abraEngine.play(state, move).at(-1).state;
    return move;
  });
}
