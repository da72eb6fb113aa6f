import { useErrorBoundary, useMemo } from 'preact/hooks';
import type { ActorRefFrom } from 'xstate';
import type { AppSnapshot, appChart } from '../app/chart.ts';
import type { Commands } from '../app/commands.ts';
import type { House } from '../app/venue.ts';
import { store, type Watchable } from '../core/store.ts';
import type { TableStatus } from '../flow/status.ts';
import { language } from '../text/catalogue.ts';
import { commonText } from '../text/common.ts';
import { useWatch } from '../ui/hooks.ts';
import { panels } from '../ui/panels.ts';
import { Menu } from './menu.tsx';
import { Notices } from './notices.tsx';
import { OpenPanel } from './open-panel.tsx';
import { Results } from './results.tsx';
import { Setup } from './setup.tsx';
import { TableScreen } from './table.tsx';
import { Trouble } from './trouble.tsx';

interface PageProps {
  readonly app: ActorRefFrom<typeof appChart>;
  readonly house: House;
  readonly commands: Commands;
}

const NO_TABLE = store<TableStatus | null>(null);

/** The value of `data-status`, which outside tests rely on. */
function statusName(page: AppSnapshot, table: TableStatus | null, hasDialog: boolean): string {
  if (page.matches('menu') || page.matches('setup')) return 'menu';
  if (page.matches('trouble')) return 'error';
  if (page.matches({ table: 'results' })) return 'over';
  if (!table) return 'busy';
  if (hasDialog || table.activity === 'curtain' || table.activity === 'waiting') return 'paused';
  return table.activity === 'input' ? 'input' : 'busy';
}

function Loading() {
  return (
    <div class="screen loading">
      <h1>{commonText().loading}</h1>
      <progress aria-label={commonText().loading} />
    </div>
  );
}

export function Page({ app, house, commands }: PageProps) {
  const snapshots = useMemo<Watchable<AppSnapshot>>(
    () => ({ get: () => app.getSnapshot(), watch: (listener) => app.subscribe(listener).unsubscribe }),
    [app],
  );
  const page = useWatch(snapshots);
  const { sitting, game, save, error } = page.context;
  const table = useWatch<TableStatus | null>(sitting?.status ?? NO_TABLE);
  const panel = useWatch(panels).at(-1);
  useWatch(language);
  useErrorBoundary((thrown: unknown) => app.send({ type: 'FAILED', error: thrown }));

  function screen() {
    if (page.matches('menu')) return <Menu commands={commands} />;
    if (page.matches('setup')) return <Setup game={game} commands={commands} />;
    if (page.matches('trouble')) return <Trouble error={error} save={save} commands={commands} />;
    if (!sitting || !table) return <Loading />;
    if (page.matches({ table: 'results' })) return <Results sitting={sitting} commands={commands} />;
    return <TableScreen sitting={sitting} status={table} house={house} />;
  }

  return (
    <main data-status={statusName(page, table, panel !== undefined)}>
      {screen()}
      {panel && <OpenPanel key={panel} panel={panel} sitting={sitting} commands={commands} />}
      <Notices />
    </main>
  );
}
