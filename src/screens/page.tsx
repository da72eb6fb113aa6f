import { useErrorBoundary } from 'preact/hooks';
import type { ActorRefFrom } from 'xstate';
import type { AppSnapshot, appChart } from '../app/chart.ts';
import type { Commands } from '../app/commands.ts';
import type { Services } from '../app/load-game.ts';
import type { Hold } from '../charts/pace.ts';
import type { TableStatus } from '../charts/status.ts';
import { store } from '../core/store.ts';
import { language } from '../text/catalogue.ts';
import { useSnapshot, useWatch } from '../ui/hooks.ts';
import { Lazy, LoadingScreen } from '../ui/lazy.tsx';
import { Notices } from '../ui/notices.tsx';
import { panels } from '../ui/panels.ts';
import { ErrorScreen } from './error-screen.tsx';
import { Menu } from './menu.tsx';
import { OpenPanel } from './open-panel.tsx';
import { Results } from './results.tsx';
import { Setup } from './setup.tsx';
import { TableScreen } from './table/table.tsx';

interface PageProps {
  readonly app: ActorRefFrom<typeof appChart>;
  readonly services: Services;
  readonly commands: Commands;
}

const NO_TABLE = store<TableStatus | null>(null);

/** The value of `data-status`, which outside tests rely on. */
function statusName(page: AppSnapshot, table: TableStatus | null, holds: readonly Hold[]): string {
  if (page.matches('menu') || page.matches('setup')) return 'menu';
  if (page.matches('error')) return 'error';
  if (page.matches({ table: 'results' })) return 'over';
  if (page.matches({ replay: 'watching' })) return 'replay';
  if (!table) return 'busy';
  if (holds.includes('host')) return 'held';
  if (holds.includes('dialog') || table.activity === 'curtain' || table.activity === 'waiting') return 'paused';
  return table.activity === 'input' ? 'input' : 'busy';
}

const loadReplay = () => import('./study/replay.tsx');

export function Page({ app, services, commands }: PageProps) {
  const page = useSnapshot(app);
  const { session, game, save, replay, error } = page.context;
  const table = useWatch<TableStatus | null>(session?.status ?? NO_TABLE);
  const panel = useWatch(panels).at(-1);
  const holds = useWatch(services.pace.holds);
  useWatch(language);
  useErrorBoundary((thrown: unknown) => app.send({ type: 'FAILED', error: thrown }));

  function screen() {
    if (page.matches('menu')) return <Menu commands={commands} />;
    if (page.matches('setup')) return <Setup game={game} commands={commands} />;
    if (page.matches('error')) return <ErrorScreen error={error} save={save} replay={replay} commands={commands} />;
    if (page.matches('replay') && replay) {
      const onReady = () => app.send({ type: 'READY' });
      return (
        <Lazy load={loadReplay} fillsScreen>
          {({ Replay }) => <Replay replay={replay} services={services} commands={commands} onReady={onReady} />}
        </Lazy>
      );
    }
    if (!session || !table) return <LoadingScreen />;
    if (page.matches({ table: 'results' })) return <Results session={session} commands={commands} />;
    return <TableScreen session={session} status={table} services={services} commands={commands} />;
  }

  return (
    <main
      data-status={statusName(page, table, holds)}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        const file = event.dataTransfer?.files[0];
        if (!file) return;
        event.preventDefault();
        commands.openFile(file);
      }}
    >
      {screen()}
      {panel && (
        <OpenPanel
          key={panel}
          panel={panel}
          session={session}
          record={(session?.save() ?? replay)?.record}
          commands={commands}
        />
      )}
      {!panel && <Notices />}
    </main>
  );
}
