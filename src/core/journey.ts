import type { RivalId } from './characters.ts';
import type { Options } from './options.ts';
import type { AnyEngine, Bot, GameEvent, GameView, Seat } from './rules.ts';

/** One stop of a journey. The player takes seat 0. */
export interface JourneyTable<FeatId extends string = string> {
  /** The name of its scenery. */
  readonly place: string;
  /** In seat order. */
  readonly rivals: readonly RivalId[];
  /** The rival whom this table introduces. */
  readonly host: RivalId;
  readonly feats: readonly FeatId[];
}

/** A table beside the road, with a house rule and one star. Its rivals have no habits. */
export interface SideTable extends JourneyTable {
  /** The number of the table whose win opens it. */
  readonly after: number;
  readonly options: Options;
}

export function sideTable(
  after: number,
  place: string,
  options: Options,
  host: RivalId,
  ...guests: RivalId[]
): SideTable {
  return { after, place, options, host, rivals: [host, ...guests], feats: [] };
}

export const isSideTable = (table: JourneyTable): table is SideTable => 'after' in table;

/** The name under which a table's first star is stored. The others have their feats' names. */
export const WIN = 'win';

/** At each table but the side tables. */
export const STARS_A_TABLE = 3;

export const starsOf = ({ feats }: JourneyTable): string[] => [WIN, ...feats];

/** The move that a rival makes in place of its level's `usual` one, or null where the habit does not apply. */
export type Habit<View = GameView> = { move(view: View, usual: string): string | null }['move'];

export type Habits<View = GameView> = Readonly<Partial<Record<RivalId, Habit<View>>>>;

/** A level's bot, bent by a habit wherever the rules allow its move. */
export function withHabit(engine: AnyEngine, bot: Bot<GameView>, habit: Habit | undefined): Bot<GameView> {
  return (view, random) => {
    const usual = bot(view, random);
    const move = habit?.(view, usual);
    return move && engine.legalMoves(view).includes(move) ? move : usual;
  };
}

/** A finished match from one seat. */
export interface Played<View extends GameView = GameView, Event extends GameEvent = GameEvent> {
  readonly seat: Seat;
  /** The seat's last view. */
  readonly view: View;
  readonly events: readonly Event[];
}

export const hasWon = ({ view, seat }: Played) => view.winners.includes(seat);
