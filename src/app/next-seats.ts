import { itemAt, lastOf } from '../core/lists.ts';
import { LEVELS, peopleAt, type SeatEntry } from '../core/players.ts';
import { shuffled } from '../core/random.ts';
import type { Random, Seat } from '../core/rules.ts';
import { nameSeats } from '../ui/profiles.ts';

/** Someone else opens, and the rest sit anew: in Zoo it matters who sits after whom. */
export function reseated(seats: readonly SeatEntry[], random: Random): SeatEntry[] {
  const opener = itemAt(seats, 1);
  return [
    opener,
    ...shuffled(
      seats.filter((_, seat) => seat !== 1),
      random,
    ),
  ];
}

/** After a person's win: the same table, with its weakest bot replaced by one a level above its strongest. */
export function nextChallenge(seats: readonly SeatEntry[], winners: readonly Seat[]) {
  const ranks = seats.map(({ player }) => (player === 'human' ? -1 : LEVELS.indexOf(player)));
  const botRanks = ranks.filter((rank) => rank >= 0).sort();
  if (botRanks.length === 0 || !peopleAt(seats).some((seat) => winners.includes(seat))) return null;
  const weakest = itemAt(botRanks, 0);
  const player = LEVELS[lastOf(botRanks) + 1] ?? lastOf(LEVELS);
  if (LEVELS[weakest] === player) return null;
  const rival = ranks.indexOf(weakest);
  return { rival, seats: nameSeats(seats.map((entry, seat) => (seat === rival ? { player } : entry))) };
}
