// These styles come with the page, so that a game's own always follow them, whichever script arrives first.
import '../ui/styles/table.css';
import '../ui/styles/prompt.css';
import '../ui/styles/plate.css';
import '../ui/styles/tip.css';
import { useEffect } from 'preact/hooks';
import type { AppSnapshot } from '../app/chart.ts';
import type { Commands } from '../app/commands.ts';
import type { Services } from '../app/load-game.ts';
import type { ScreenLoaders } from '../app/ports.ts';
import { propsOf } from '../app/screens.ts';
import type { TableStatus } from '../charts/status.ts';
import { preload } from '../ui/hooks.ts';
import { LoadingScreen, lazyScreen } from '../ui/lazy.tsx';
import { ErrorScreen } from './error-screen.tsx';
import { Menu } from './menu.tsx';
import type { useResults } from './results/load-results.ts';

/** What every screen gets, besides its own props. */
export interface ScreenProps {
  readonly commands: Commands;
  readonly services: Services;
}

const loadTable = async () => (await import('./table/table.tsx')).TableScreen;
const loadPuzzle = async () => (await import('./puzzles/puzzle-screen.tsx')).PuzzleScreen;
const loadOnline = async () => (await import('./online/online-screen.tsx')).OnlineScreen;
const loadStage = async () => (await import('./stage/stage-screen.tsx')).StageScreen;

export const SCREEN_LOADERS: ScreenLoaders = {
  table: () => preload(loadTable),
  puzzle: () => preload(loadPuzzle),
  online: () => preload(loadOnline),
  stage: () => preload(loadStage),
};

const [Table, Puzzle, Online] = [lazyScreen(loadTable), lazyScreen(loadPuzzle), lazyScreen(loadOnline)];
const Stage = lazyScreen(loadStage);
const Friends = lazyScreen(async () => (await import('./online/friends.tsx')).Friends);
const Journey = lazyScreen(async () => (await import('./progress/journey-screen.tsx')).JourneyScreen);
const Setup = lazyScreen(async () => (await import('./setup.tsx')).Setup);
const Puzzles = lazyScreen(async () => (await import('./puzzles/puzzle-list.tsx')).PuzzleList);
const Review = lazyScreen(async () => (await import('./review/review-screen.tsx')).ReviewScreen);

function Leave({ commands }: ScreenProps) {
  useEffect(commands.back, []);
  return <LoadingScreen />;
}

interface OpenScreenProps extends ScreenProps {
  readonly page: AppSnapshot;
  /** Of the match or the puzzle on the stage. */
  readonly status: TableStatus | null;
  readonly results: ReturnType<typeof useResults>;
  onReplayReady(): void;
}

/** The screen that the page's chart is in. */
export function OpenScreen({ page, status, results, onReplayReady, ...shared }: OpenScreenProps) {
  const { places, session, puzzle, error } = page.context;
  const { commands } = shared;
  const online = page.matches({ screen: 'online' }) ? page.context.online.table : null;
  const save = session?.save();

  if (page.matches({ screen: 'menu' })) return <Menu commands={commands} />;
  if (page.matches({ screen: 'journey' })) return <Journey {...propsOf(places, 'journey')} {...shared} />;
  if (page.matches({ screen: 'setup' })) return <Setup {...propsOf(places, 'setup')} {...shared} />;
  if (page.matches({ screen: 'friends' })) return <Friends {...propsOf(places, 'friends')} {...shared} />;
  if (page.matches({ screen: 'puzzles' })) return <Puzzles {...propsOf(places, 'puzzles')} {...shared} />;
  if (page.matches({ screen: 'error' }))
    return <ErrorScreen {...{ error, places, commands }} online={page.context.online.table} />;
  if (page.matches({ screen: { puzzle: 'gone' } })) return <Leave {...shared} />;
  if (page.matches({ screen: 'replay' })) {
    return <Review replay={propsOf(places, 'replay')} onReady={onReplayReady} {...shared} />;
  }
  if (page.matches({ screen: 'online' }) && page.context.online.isStage && page.matches({ connection: 'open' })) {
    const summary = typeof results === 'object' ? results.value?.summary : undefined;
    return <Stage {...{ page, status, summary }} {...shared} />;
  }
  if (page.hasTag('noMatch') && page.matches({ connection: 'open' })) {
    const isInLobby = page.matches({ screen: { online: 'lobby' } });
    return <Online {...propsOf(places, 'online')} online={online} isInLobby={isInLobby} {...shared} />;
  }
  if (puzzle && status) return <Puzzle session={puzzle} status={status} {...shared} />;
  if (!session || !status) return <LoadingScreen />;
  if (page.hasTag('playing')) return <Table session={session} status={status} online={online} {...shared} />;
  if (typeof results !== 'object' || !results.value || !save)
    return results === 'failed' && <LoadingScreen hasFailed />;
  const { Results, summary } = results.value;
  return <Results {...{ session, save, online, commands, summary }} />;
}
