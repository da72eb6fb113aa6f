import * as v from 'valibot';
import { GAME_IDS, type GameId } from '../core/rules.ts';
import type { GameStorage } from './storage.ts';
import { mergeRule, readStored, type StoredFormat } from './stored.ts';

const FOLDER = 'journey:';
const FORMAT = 1;

const StarSchema = v.object({
  table: v.number(),
  /** `win`, or the name of a feat. */
  name: v.string(),
  /** When the match that first earned it ended. */
  at: v.number(),
  /** Every win at this table used a hint. */
  hinted: v.optional(v.boolean()),
});

const ProgressSchema = v.object({
  format: v.literal(FORMAT),
  /** The table that the journey has got to, or 0 before any match of it has ended. */
  reached: v.pipe(v.number(), v.integer(), v.minValue(0)),
  stars: v.array(StarSchema),
  /** By rival, when the first match ended in which the habit showed. */
  habitsSeen: v.optional(v.record(v.string(), v.number())),
});

export type Star = v.InferOutput<typeof StarSchema>;
export type JourneyProgress = v.InferOutput<typeof ProgressSchema>;

const progressFormat: StoredFormat<JourneyProgress> = {
  format: FORMAT,
  parse: (value) => v.parse(ProgressSchema, value),
};

export function journeyProgress(storage: GameStorage, game: GameId): JourneyProgress {
  return readStored(storage, FOLDER + game, progressFormat) ?? { format: FORMAT, reached: 0, stars: [] };
}

function joined(own: JourneyProgress, added: Omit<JourneyProgress, 'format'>): JourneyProgress {
  const stars = new Map<string, Star>();
  for (const { table, name, at, hinted } of [...own.stars, ...added.stars]) {
    const known = stars.get(`${table} ${name}`) ?? { at, hinted };
    const isHinted = hinted && known.hinted;
    stars.set(`${table} ${name}`, { table, name, at: Math.min(at, known.at), ...(isHinted && { hinted }) });
  }
  const latestFirst = [own, added]
    .flatMap(({ habitsSeen = {} }) => Object.entries(habitsSeen))
    .sort((a, b) => b[1] - a[1]);
  return {
    format: FORMAT,
    reached: Math.max(own.reached, added.reached),
    stars: [...stars.values()],
    ...(latestFirst.length > 0 && { habitsSeen: Object.fromEntries(latestFirst) }),
  };
}

/** Progress is only ever added, so adding the same again changes nothing. */
export function addProgress(storage: GameStorage, game: GameId, added: Omit<JourneyProgress, 'format'>): void {
  storage.write(FOLDER + game, JSON.stringify(joined(journeyProgress(storage, game), added)));
}

export const journeyMerge = mergeRule(FOLDER, progressFormat, joined);

export const allStars = (storage: GameStorage): Star[] =>
  GAME_IDS.flatMap((game) => journeyProgress(storage, game).stars);

/** The stars of every game's journey together, which is what earns faces and card backs. */
export const starCount = (storage: GameStorage): number => allStars(storage).length;
