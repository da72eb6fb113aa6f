import type { LoadedGame } from '../../app/load-game.ts';
import type { Circumstances } from '../../app/review/review-match.ts';
import { circumstancesOf } from '../../app/review/reviews.ts';
import type { ReplayRequest } from '../../app/screens.ts';
import { beatAfter, type ReplayStart, type Timeline, timelineOf, type Viewpoint } from '../../charts/replay-chart.ts';
import { type Match, openMatch } from '../../core/match.ts';
import { type Level, peopleAt } from '../../core/players.ts';
import { type MatchRecord, recordUpTo } from '../../core/record.ts';
import type { Seat } from '../../core/rules.ts';
import type { Advisor } from '../../games/advisor.ts';
import { GAMES } from '../../games/registry.ts';
import { ownPerson } from '../../storage/people.ts';
import { mySeats, readSave } from '../../storage/saves.ts';
import type { GameStorage } from '../../storage/storage.ts';
import { asStranger, nameSeats, type Profile, profilesOf } from '../../ui/profiles.ts';

const STAND_IN: Level = 'hard';

/** The match under review, and all that the screen knows about it. */
export interface Subject {
  readonly record: MatchRecord;
  readonly match: Match;
  readonly timeline: Timeline;
  readonly loaded: LoadedGame;
  readonly advisor: Advisor;
  /** The seats that were played from this device. */
  readonly mine: readonly Seat[];
  /** Who is reviewed at first, and sits at the desk when all cards are open. */
  readonly home: Seat;
  readonly circumstances: Circumstances;
  readonly isHinted: boolean;
  profiles(): Profile[];
}

export function subjectOf(
  storage: GameStorage,
  { record, saveId, isShared }: ReplayRequest,
  loaded: LoadedGame,
  advisor: Advisor,
): Subject {
  const save = saveId === undefined ? null : readSave(storage, saveId);
  const people = save ? mySeats(save) : peopleAt(record.seats);
  const match = openMatch(GAMES[record.game].engine, record);
  return {
    record,
    match,
    timeline: timelineOf(match, loaded.ui.resultEvent),
    loaded,
    advisor,
    mine: isShared ? [] : people,
    home: people[0] ?? 0,
    circumstances: circumstancesOf(storage, record, save),
    isHinted: save?.hinted === true,
    profiles: () => (isShared ? profilesOf(record.seats).map(asStranger) : profilesOf(record.seats, people)),
  };
}

export function placeIn({ loaded, timeline, home }: Subject, moveCount: number, viewpoint: Viewpoint): ReplayStart {
  return { chart: loaded.ui.chart, timeline, home, viewpoint, beat: beatAfter(timeline, moveCount) };
}

/** The match up to a move, to be played on from a seat. Bots stand in for the people who are not here. */
export function retryFrom(storage: GameStorage, { record, mine }: Subject, moveCount: number, seat: Seat): MatchRecord {
  const seats = record.seats.map((entry, index) => {
    if (mine.includes(seat) && mine.includes(index)) return entry;
    if (index === seat) return { ...ownPerson(storage), player: 'human' as const };
    return entry.player === 'human' ? { player: STAND_IN } : entry;
  });
  return recordUpTo({ ...record, seats: nameSeats(seats) }, moveCount);
}
