import { audio } from '../../audio/audio.ts';
import { currentScreen, screenIndex } from '../../browser/places.ts';
import type { Appraisal } from '../../core/coach.ts';
import type { Puzzle } from '../../core/puzzles.ts';
import { store, type Watchable } from '../../core/store.ts';
import type { Advisor } from '../../games/advisor.ts';
import { PAGES } from '../../games/pages.ts';
import { GAMES } from '../../games/registry.ts';
import { connectTo } from '../../room/local-connection.ts';
import { type Commit, Room } from '../../room/room.ts';
import { changeSelection } from '../../scene/selection.ts';
import { addPuzzleProgress } from '../../storage/puzzles.ts';
import { type LoadedGame, loadGame, type Services } from '../load-game.ts';
import { orNotLoaded } from '../not-loaded.ts';
import { runTable, type TableSession } from '../run-table.ts';
import type { Screens } from '../screens.ts';
import { runJob } from '../worker/run-job.ts';
import { type Attempt, attempt, runnerUpTo } from './attempt.ts';
import { minedPuzzles, ownMistakes } from './puzzle-list.ts';

/** Kept with the puzzle's place, or a reload would make a second try count as the first. */
const MISSED = 'puzzle-missed';

export interface LoadedPuzzle {
  readonly puzzle: Puzzle;
  /** The graded set or the player's mistakes, whichever it belongs to. */
  readonly siblings: readonly Puzzle[];
  readonly advisor: Advisor;
  readonly answer: Appraisal<unknown>;
  readonly runnerUp: Appraisal<unknown> | undefined;
}

export interface Outcome extends Attempt {
  /** A right answer solves a puzzle only at the first try. */
  readonly verdict: 'solved' | 'found' | 'wrong';
  readonly isUnlucky: boolean;
}

export interface PuzzleSession extends TableSession, LoadedPuzzle {
  /** `shown`: the answer has been asked for, and is still to be played. */
  readonly progress: Watchable<'choosing' | 'shown' | Outcome>;
  tryAgain(): void;
  showAnswer(): void;
}

/** A table on a room that accepts only a right move, and in which nobody else moves. */
function openPuzzle({ pace, navigation, storage }: Services, game: LoadedGame, loaded: LoadedPuzzle): PuzzleSession {
  const { puzzle, advisor } = loaded;
  const { record, id } = puzzle;
  const { engine } = GAMES[record.game];
  const progress = store<'choosing' | 'shown' | Outcome>('choosing');
  let isMissed = currentScreen(navigation.get()).kept?.[MISSED] === true;
  let hasEnded = false;

  function miss(): void {
    isMissed = true;
    if (!hasEnded) navigation.keep(screenIndex(navigation.get()), MISSED, true);
    addPuzzleProgress(storage, record.game, { missed: [id] });
  }

  async function judge({ seat, moves, events }: Commit): Promise<Outcome> {
    const { made, isRight } = await orNotLoaded(attempt(storage, puzzle, moves, runJob));
    if (!isRight) miss();
    else if (!isMissed) addPuzzleProgress(storage, record.game, { solved: [id] });
    audio.play(isRight ? 'turn' : 'slide');
    const isUnlucky = isRight && advisor.fortuneOf(made.facts, seat, [events]) === 'unlucky';
    return { made, isRight, isUnlucky, verdict: !isRight ? 'wrong' : isMissed ? 'found' : 'solved' };
  }

  function moveOnTo(next: 'choosing' | 'shown' | Outcome): void {
    const isJudged = typeof next === 'object';
    if (!isJudged) changeSelection({ selected: null });
    progress.set(next);
    table.send({ type: 'LOCK', isLocked: isJudged });
  }

  const room = new Room(engine, record, {
    async store(commit) {
      const outcome = await judge(commit);
      moveOnTo(outcome);
      return outcome.isRight ? null : 'illegal';
    },
    botAt: () => null,
    askBot: () => Promise.reject(new Error('No bot moves in a puzzle.')),
    onBotError() {},
  });
  const connection = connectTo(room, record, [room.toAct ?? 0]);
  const table = runTable(storage, game, { connection, rules: engine, pace, onResultRead() {} });

  return {
    ...table,
    ...loaded,
    progress,
    tryAgain: () => moveOnTo('choosing'),
    showAnswer() {
      miss();
      moveOnTo('shown');
    },
    end() {
      hasEnded = true;
      room.close();
      table.end();
    },
  };
}

/** What it gives back opens the puzzle, or gives null if it is gone, as a mistake is once it has been put right. */
export async function loadPuzzle(
  services: Services,
  { game, id }: Screens['puzzle'],
): Promise<() => PuzzleSession | null> {
  const { storage } = services;
  const siblings = [await minedPuzzles(storage, game), ownMistakes(storage, game)].find((list) =>
    list.some((each) => each.id === id),
  );
  const puzzle = siblings?.find((each) => each.id === id);
  if (!siblings || !puzzle) return () => null;
  const [loaded, advisor, { made: answer }, runnerUp] = await Promise.all([
    loadGame(services, puzzle.record),
    PAGES[game].advisor(),
    attempt(storage, puzzle, puzzle.answer, runJob),
    runnerUpTo(storage, puzzle, runJob),
  ]);
  return () => openPuzzle(services, loaded, { puzzle, siblings, advisor, answer, runnerUp });
}
