import type { CharacterId } from './characters.ts';

export const LEVELS = ['easy', 'medium', 'hard', 'master'] as const;
export type Level = (typeof LEVELS)[number];

export const PLAYER_KINDS = ['human', ...LEVELS] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];

export interface SeatEntry {
  readonly name: string;
  readonly player: PlayerKind;
  /** Without it, the page gives the seat a face by its name. */
  readonly face?: CharacterId;
  /** The bot plays with its character's habit, as on the journey. */
  readonly habit?: true;
}

export const MAX_NAME_LENGTH = 24;
/** In UTF-16 units, since one character can carry any number of marks. */
export const MAX_NAME_UNITS = 40 * MAX_NAME_LENGTH;

/** Splits text into what a reader calls characters, so that an emoji of many code points is one. */
export function characters(text: string): string[] {
  // A page's first segmenter takes longer than a frame to make, and most names need none.
  if (typeof Intl.Segmenter !== 'function' || /^[ -~\p{Unified_Ideograph}]*$/u.test(text)) return [...text];
  return Array.from(new Intl.Segmenter().segment(text), (part) => part.segment);
}

/** A name as it reads: without case, width, stray spaces and characters that draw nothing. */
export function comparableName(name = ''): string {
  const visible = name.normalize('NFKC').replace(/[\p{Default_Ignorable_Code_Point}\p{Cc}\u2800]/gu, '');
  return visible.replace(/\s+/g, ' ').trim().toLowerCase();
}

export function peopleAt(seats: readonly SeatEntry[]): number[] {
  return seats.flatMap((entry, seat) => (entry.player === 'human' ? [seat] : []));
}

export const withHabits = (seats: readonly SeatEntry[]): SeatEntry[] =>
  seats.map((seat) => (seat.player === 'human' ? seat : { ...seat, habit: true }));
