import type { RivalId } from '../../core/characters.ts';
import type { KnownRivals } from '../../core/coach.ts';
import { withHabit } from '../../core/journey.ts';
import type { Level } from '../../core/players.ts';
import { seededRandom } from '../../core/random.ts';
import type { GameView } from '../../core/rules.ts';
import { GAMES } from '../../games/registry.ts';
import { orNotLoaded } from '../not-loaded.ts';

interface ViewQuestion {
  readonly view: GameView;
  readonly seed: number;
}

interface CoachQuestion extends ViewQuestion {
  readonly rivals: KnownRivals;
}

interface BotQuestion extends ViewQuestion {
  readonly level: Level;
  /** On the journey, the rival whose habit bends that level. */
  readonly rival?: RivalId;
}

/** The thinking that the page keeps off its main thread. Questions and answers are plain JSON. */
export const JOBS = {
  async move({ level, rival, view, seed }: BotQuestion): Promise<string> {
    const { engine, bots, habits } = GAMES[view.game];
    const [bot, habit] = await orNotLoaded(Promise.all([bots[level](), rival && habits().then((all) => all[rival])]));
    return withHabit(engine, bot, habit)(view, seededRandom(seed));
  },
  async advise({ view, seed, rivals }: CoachQuestion) {
    return (await GAMES[view.game].coach()).advise(view, seededRandom(seed), rivals);
  },
  async judge({ view, seed, rivals, moves }: CoachQuestion & { readonly moves: readonly string[] }) {
    return (await GAMES[view.game].coach()).judge(view, moves, seededRandom(seed), rivals);
  },
  async winChances({ view, seed }: ViewQuestion) {
    return (await GAMES[view.game].coach()).winChances(view, seededRandom(seed));
  },
};

export type JobName = keyof typeof JOBS;
export type Question<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type Answer<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export interface Request<Name extends JobName = JobName> {
  readonly id: number;
  readonly job: Name;
  readonly question: Question<Name>;
}

export type Reply = { readonly id: number } & ({ readonly answer: unknown } | { readonly failed: true });

export function run<Name extends JobName>(job: Name, question: Question<Name>): Promise<Answer<Name>> {
  const jobs: { [Each in JobName]: (question: Question<Each>) => Promise<unknown> } = JOBS;
  return jobs[job](question) as Promise<Answer<Name>>;
}
