import { useErrorBoundary } from 'preact/hooks';
import type { ActorRefFrom } from 'xstate';
import type { AppSnapshot, appChart } from '../app/chart.ts';
import type { Commands } from '../app/commands.ts';
import type { House } from '../app/venue.ts';
import { store } from '../core/store.ts';
import type { Hold } from '../flow/pace.ts';
import type { TableStatus } from '../flow/status.ts';
import { language } from '../text/catalogue.ts';
import { useSnapshot, useWatch } from '../ui/hooks.ts';
import { Lazy, LoadingScreen } from '../ui/lazy.tsx';
import { Notices } from '../ui/notices.tsx';
import { panels } from '../ui/panels.ts';
import { Menu } from './menu.tsx';
import { OpenPanel } from './open-panel.tsx';
import { Results } from './results.tsx';
import { Setup } from './setup.tsx';
import { TableScreen } from './table/table.tsx';
import { Trouble } from './trouble.tsx';

interface PageProps {
  readonly app: ActorRefFrom<typeof appChart>;
  readonly house: House;
  readonly commands: Commands;
}

const NO_TABLE = store<TableStatus | null>(null);

/** The value of `data-status`, which outside tests rely on. */
function statusName(page: AppSnapshot, table: TableStatus | null, holds: readonly Hold[]): string {
  if (page.matches('menu') || page.matches('setup')) return 'menu';
  if (page.matches('trouble')) return 'error';
  if (page.matches({ table: 'results' })) return 'over';
  if (page.matches({ replay: 'watching' })) return 'replay';
  if (!table) return 'busy';
  if (holds.includes('host')) return 'held';
  if (holds.includes('dialog') || table.activity === 'curtain' || table.activity === 'waiting') return 'paused';
  return table.activity === 'input' ? 'input' : 'busy';
}

const loadReplay = () => import('./study/replay.tsx');

export function Page({ app, house, commands }: PageProps) {
  const page = useSnapshot(app);
  const { sitting, game, save, screening, error } = page.context;
  const table = useWatch<TableStatus | null>(sitting?.status ?? NO_TABLE);
  const panel = useWatch(panels).at(-1);
  const holds = useWatch(house.pace.holds);
  useWatch(language);
  useErrorBoundary((thrown: unknown) => app.send({ type: 'FAILED', error: thrown }));

  function screen() {
    if (page.matches('menu')) return <Menu commands={commands} />;
    if (page.matches('setup')) return <Setup game={game} commands={commands} />;
    if (page.matches('trouble')) return <Trouble error={error} save={save} screening={screening} commands={commands} />;
    if (page.matches('replay') && screening) {
      const onReady = () => app.send({ type: 'READY' });
      return (
        <Lazy load={loadReplay} fillsScreen>
          {({ Replay }) => <Replay screening={screening} house={house} commands={commands} onReady={onReady} />}
        </Lazy>
      );
    }
    if (!sitting || !table) return <LoadingScreen />;
    if (page.matches({ table: 'results' })) return <Results sitting={sitting} commands={commands} />;
    return <TableScreen sitting={sitting} status={table} house={house} commands={commands} />;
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
          sitting={sitting}
          record={(sitting?.save() ?? screening)?.record}
          commands={commands}
        />
      )}
      {!panel && <Notices />}
    </main>
  );
}
