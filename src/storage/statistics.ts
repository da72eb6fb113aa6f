import * as v from 'valibot';
import { LEVELS, PLAYER_KINDS, type PlayerKind, peopleAt } from '../core/players.ts';
import { GAME_IDS, type GameId, type Seat } from '../core/rules.ts';
import type { Save } from './saves.ts';
import { storage } from './storage.ts';
import { readStored, type StoredFormat } from './stored.ts';

const FOLDER = 'result:';
const FORMAT = 1;

const ResultSchema = v.object({
  format: v.literal(FORMAT),
  game: v.picklist(GAME_IDS),
  /** The strongest bot at the table, or `human` where people shared the device. */
  against: v.picklist(PLAYER_KINDS),
  outcome: v.picklist(['won', 'shared', 'lost']),
  at: v.number(),
});

type Result = v.InferOutput<typeof ResultSchema>;

const resultFormat: StoredFormat<Result> = { format: FORMAT, parse: (value) => v.parse(ResultSchema, value) };

/**
 * Counts a finished match. Each result has a key of its own, named after the deal and the table, so two tabs cannot
 * overwrite each other's, and neither a reload, an import nor a second try at the same deal counts twice.
 */
export function countResult({ origin, record, savedAt }: Save, winners: readonly Seat[]): void {
  const { game, seed, seats, deal } = record;
  const people = peopleAt(seats);
  if (origin === 'lesson' || origin === 'retry' || deal !== undefined || people.length === 0) return;
  const players = seats.map(({ player }) => player);
  const key = `${FOLDER}${game}-${seed}-${players.map((player) => PLAYER_KINDS.indexOf(player)).join('')}`;
  if (readStored(key, resultFormat)) return;
  const strongest = LEVELS.findLast((level) => players.includes(level));
  const hasWon = people.some((seat) => winners.includes(seat));
  const result: Result = {
    format: FORMAT,
    game,
    against: people.length === 1 && strongest ? strongest : 'human',
    outcome: hasWon ? (winners.length > 1 ? 'shared' : 'won') : 'lost',
    at: savedAt,
  };
  storage.write(key, JSON.stringify(result));
}

export interface Standing {
  readonly against: PlayerKind;
  readonly played: number;
  readonly won: number;
  readonly shared: number;
}

/** A row for each kind of table at which the game has been played. */
export function standings(game: GameId): Standing[] {
  const results = storage.keys(`${FOLDER}${game}-`).flatMap((key) => readStored(key, resultFormat) ?? []);
  return [...LEVELS, 'human' as const].flatMap((against) => {
    const played = results.filter((result) => result.against === against);
    const ending = (outcome: Result['outcome']) => played.filter((result) => result.outcome === outcome).length;
    return played.length > 0 ? [{ against, played: played.length, won: ending('won'), shared: ending('shared') }] : [];
  });
}
