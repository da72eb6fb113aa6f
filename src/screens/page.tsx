import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import type { ActorRefFrom } from 'xstate';
import { onlyGameIn } from '../app/address.ts';
import type { AppSnapshot, appChart } from '../app/chart.ts';
import type { Commands } from '../app/commands.ts';
import type { Services } from '../app/load-game.ts';
import type { Hold } from '../charts/pace.ts';
import type { TableStatus } from '../charts/status.ts';
import { store } from '../core/store.ts';
import { language } from '../text/catalogue.ts';
import { useSnapshot, useWatch } from '../ui/hooks.ts';
import { LoadingScreen, lazyScreen } from '../ui/lazy.tsx';
import { Notices } from '../ui/notices.tsx';
import { panels } from '../ui/panels.ts';
import { screenStatus } from '../ui/screen-status.ts';
import { waitingControls } from '../ui/tap-guard.ts';
import { ErrorScreen } from './error-screen.tsx';
import { Menu } from './menu.tsx';
import { OpenPanel } from './open-panel.tsx';
import { OpenScreen } from './open-screen.tsx';
import { Opening } from './progress/opening.tsx';
import { useResults } from './results/load-results.ts';
import { loadTableScreen } from './table/load-table.ts';

interface PageProps {
  readonly app: ActorRefFrom<typeof appChart>;
  readonly services: Services;
  readonly commands: Commands;
}

const onlyGame = onlyGameIn(new URL(location.href));
const MENU_GAMES = onlyGame && [onlyGame];

const NO_TABLE = store<TableStatus | null>(null);

/** The value of `data-status`, which outside tests rely on. */
function statusName(page: AppSnapshot, holds: readonly Hold[], hasResults: boolean): string {
  const table = page.context.session?.status.get();
  if (page.matches('menu')) return 'menu';
  if (page.matches('screen')) return screenStatus.get() ?? 'menu';
  if (page.matches('error')) return 'error';
  if (waitingControls.get().length > 0 && panels.get().length === 0) return 'busy';
  if (page.matches({ table: 'results' })) return hasResults ? 'over' : 'busy';
  if (page.matches({ replay: 'watching' })) return 'replay';
  if (!table) return 'busy';
  if (holds.includes('host')) return 'held';
  if (holds.includes('dialog') || table.activity === 'curtain' || table.activity === 'waiting') return 'paused';
  return table.activity === 'input' ? 'input' : 'busy';
}

const TableScreen = lazyScreen(loadTableScreen);
const Review = lazyScreen(async () => (await import('./review/review-screen.tsx')).ReviewScreen);

export function Page({ app, services, commands }: PageProps) {
  const page = useSnapshot(app);
  const { session, screen, save, replay, error } = page.context;
  const table = useWatch<TableStatus | null>(session?.status ?? NO_TABLE);
  const loading = useResults(session);
  const results = typeof loading === 'object' ? loading.value : undefined;
  const open = useWatch(panels);
  const panel = open.at(-1);
  useWatch(services.pace.holds);
  useWatch(waitingControls);
  useWatch(language);
  useWatch(screenStatus);
  useErrorBoundary((thrown: unknown) => app.send({ type: 'FAILED', error: thrown }));

  // Written by hand, since it must change within the click that makes a move, and Preact renders only after that.
  const main = useRef<HTMLElement>(null);
  const writeStatus = () =>
    main.current?.setAttribute(
      'data-status',
      statusName(app.getSnapshot(), services.pace.holds.get(), results !== undefined),
    );
  useLayoutEffect(writeStatus);

  function content() {
    if (page.matches('menu')) return <Menu games={MENU_GAMES} commands={commands} />;
    if (page.matches('screen') && screen) return <OpenScreen screen={screen} services={services} commands={commands} />;
    if (page.matches('error')) return <ErrorScreen error={error} save={save} replay={replay} commands={commands} />;
    if (page.matches('replay') && replay) {
      return (
        <Review replay={replay} services={services} commands={commands} onReady={() => app.send({ type: 'READY' })} />
      );
    }
    if (!session || !table) return <LoadingScreen />;
    if (page.matches({ table: 'results' })) {
      if (!results) return loading === 'failed' && <LoadingScreen hasFailed />;
      return <results.Results session={session} commands={commands} awardsOf={results.awardsOf} />;
    }
    return (
      <>
        <TableScreen session={session} status={table} services={services} commands={commands} />
        <Opening key={session.save().id} save={session.save()} />
      </>
    );
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a key that presses a button sends a click too.
    <main
      ref={main}
      onClick={writeStatus}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        const file = event.dataTransfer?.files[0];
        if (!file) return;
        event.preventDefault();
        commands.openFile(file);
      }}
    >
      {content()}
      {panel && (
        <OpenPanel
          key={`${open.length} ${panel.name}`}
          panel={panel}
          services={services}
          session={session}
          record={(session?.save() ?? replay)?.record}
          commands={commands}
        />
      )}
      {!panel && <Notices />}
    </main>
  );
}
