import { itemAt, lastOf } from '../../src/core/lists.ts';
import type { MatchRecord } from '../../src/core/record.ts';
import type { Bot, GameId, GameView, Random } from '../../src/core/rules.ts';
import { GAMES } from '../../src/games/registry.ts';
import { anyOf } from '../any-of.ts';

/** A longer list of moves of one kind is cut to this many, as the table's buttons are: Zoo's five lowest claims. */
const BUTTONS = 5;

/** Presses any button that the table offers. That is far stronger than any legal move, most of which are absurd claims. */
export function randomPlayer(game: GameId): Bot<GameView> {
  const kindOf = (move: string) => move.split(' ')[0];
  return (view, random) => {
    const moves = GAMES[game].engine.legalMoves(view);
    const isOffered = (move: string, index: number) => kindOf(moves[index - BUTTONS] ?? '') !== kindOf(move);
    return anyOf(moves.filter(isOffered), random);
  };
}

/** The record of a whole match between these players. Its seats are labelled `human`, whoever played them. */
export function playMatch(game: GameId, players: readonly Bot<GameView>[], seed: number, random: Random): MatchRecord {
  const { engine } = GAMES[game];
  const moves: string[] = [];
  for (let { state } = lastOf(engine.open({ players: players.length, seed })); state.toAct !== null; ) {
    moves.push(itemAt(players, state.toAct)(engine.view(state, state.toAct), random));
    state = lastOf(engine.play(state, lastOf(moves))).state;
  }
  const seats = players.map((_, seat) => ({ name: `Seat ${seat}`, player: 'human' as const }));
  return { format: 1, game, seed, seats, moves };
}
