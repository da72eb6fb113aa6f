import * as v from 'valibot';
import { sum } from '../core/lists.ts';
import { GAME_IDS, type GameId } from '../core/rules.ts';
import { storage } from './storage.ts';
import { mergeRule, readStored, type StoredFormat } from './stored.ts';

const FOLDER = 'journey:';
const FORMAT = 1;

const ProgressSchema = v.object({
  format: v.literal(FORMAT),
  /** The table that the journey has got to, or 0 before any match of it has ended. */
  reached: v.pipe(v.number(), v.integer(), v.minValue(0)),
  /** By the table's number: `win`, and the names of the feats achieved there. */
  stars: v.record(v.string(), v.array(v.string())),
});

export type JourneyProgress = v.InferOutput<typeof ProgressSchema>;

const progressFormat: StoredFormat<JourneyProgress> = {
  format: FORMAT,
  parse: (value) => v.parse(ProgressSchema, value),
};

export function journeyProgress(game: GameId): JourneyProgress {
  return readStored(FOLDER + game, progressFormat) ?? { format: FORMAT, reached: 0, stars: {} };
}

function joined(own: JourneyProgress, added: Omit<JourneyProgress, 'format'>): JourneyProgress {
  const stars = { ...own.stars };
  for (const [table, earned] of Object.entries(added.stars))
    stars[table] = [...new Set([...(stars[table] ?? []), ...earned])];
  return { format: FORMAT, reached: Math.max(own.reached, added.reached), stars };
}

/** Progress is only ever added, so adding the same again changes nothing. */
export function addProgress(game: GameId, added: Omit<JourneyProgress, 'format'>): void {
  storage.write(FOLDER + game, JSON.stringify(joined(journeyProgress(game), added)));
}

export const journeyMerge = mergeRule(FOLDER, progressFormat, joined);

/** The stars earned in these games' journeys. */
export function starCount(games: readonly GameId[] = GAME_IDS): number {
  return sum(games.map((game) => Object.values(journeyProgress(game).stars).flat().length));
}
