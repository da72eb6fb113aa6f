import { upcomingGame } from '../../app/online/experience.ts';
import { itemAt } from '../../core/lists.ts';
import type { Picks } from '../../core/room-lesson.ts';
import { everyoneAt, type TableSeat, type TableState } from '../../protocol/table.ts';
import type { Profile } from '../../ui/profiles.ts';
import { tableProfiles } from '../online/people.ts';

export interface Learner {
  readonly seat: TableSeat;
  readonly profile: Profile;
  readonly picks: Picks;
}

/** The table's people, with those who wait for a seat, and their presses in the lesson that they share. */
export function learnersAt(table: TableState): Learner[] {
  const seats = everyoneAt(table);
  const profiles = tableProfiles({ ...table, seats, waiting: [] });
  return seats
    .map((seat, index) => ({
      seat,
      profile: itemAt(profiles, index),
      picks: table.lesson?.answers.map((answers) => answers[seat.id]) ?? [],
    }))
    .filter(({ seat }) => seat.player === 'human' && !seat.isAway && seat.standIn !== 'left');
}

export function readinessOf(table: TableState, { experience }: TableSeat): 'new' | 'learning' | 'ready' {
  if (experience?.isLearning) return 'learning';
  return experience?.newTo.includes(upcomingGame(table)) ? 'new' : 'ready';
}

export const newcomersAt = (table: TableState) =>
  learnersAt(table).filter(({ seat }) => readinessOf(table, seat) !== 'ready');
