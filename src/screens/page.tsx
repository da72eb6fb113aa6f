import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import type { App, AppSnapshot } from '../app/chart.ts';
import { propsOf } from '../app/screens.ts';
import { panelsIn } from '../browser/places.ts';
import type { Hold } from '../charts/pace.ts';
import type { TableStatus } from '../charts/status.ts';
import { store } from '../core/store.ts';
import type { Role } from '../protocol/table.ts';
import { language } from '../text/language.ts';
import { useSnapshot, useWatch } from '../ui/hooks.ts';
import { NavigationContext } from '../ui/navigation.ts';
import { Notices } from '../ui/notices.tsx';
import { StorageContext } from '../ui/storage.ts';
import { waitingControls } from '../ui/tap-guard.ts';
import { useOneGameTab } from './one-game.ts';
import { OpenPanel } from './open-panel.tsx';
import { OpenScreen, type ScreenProps } from './open-screen.tsx';
import { useResults } from './results/load-results.ts';

const NO_TABLE = store<TableStatus | null>(null);

const NO_LAYOUT = store<Role | undefined>(undefined);

const tableOf = ({ context: { session, puzzle } }: AppSnapshot) => (session ?? puzzle)?.status ?? NO_TABLE;

/** The value of `data-status`, which outside tests rely on. */
function statusName(page: AppSnapshot, holds: readonly Hold[], hasResults: boolean): string {
  const activity = tableOf(page).get()?.activity;
  if (page.hasTag('form')) return 'menu';
  if (page.matches({ screen: { online: 'lobby' } })) return 'lobby';
  if (page.matches({ screen: 'error' })) return 'error';
  if (waitingControls.get().length > 0 && panelsIn(page.context.places).length === 0) return 'busy';
  if (page.hasTag('results')) return hasResults ? 'over' : 'busy';
  if (page.matches({ screen: { replay: 'watching' } })) return 'replay';
  if (!activity) return 'busy';
  if (holds.includes('host') || (activity === 'locked' && page.matches({ screen: 'online' }))) return 'held';
  if (holds.includes('dialog') || ['curtain', 'waiting', 'locked'].includes(activity)) return 'paused';
  return activity === 'input' ? 'input' : 'busy';
}

export function Page({ app, services, commands }: ScreenProps & { app: App }) {
  const page = useSnapshot(app);
  const { places, openings, session, online } = page.context;
  const status = useWatch<TableStatus | null>(tableOf(page));
  const layout = useWatch<Role | undefined>((page.matches({ screen: 'online' }) && online.table?.layout) || NO_LAYOUT);
  const results = useResults(session);
  const panels = panelsIn(places);
  const panel = panels.at(-1);
  useWatch(services.pace.holds);
  useWatch(waitingControls);
  useWatch(language);
  useOneGameTab();
  useErrorBoundary((error: unknown) => app.send({ type: 'FAILED', error }));

  // Written by hand, since it must change within the click that makes a move, and Preact renders only after that.
  const main = useRef<HTMLElement>(null);
  const hasResults = typeof results === 'object' && results.value !== undefined;
  const writeStatus = () =>
    main.current?.setAttribute('data-status', statusName(app.getSnapshot(), services.pace.holds.get(), hasResults));
  useLayoutEffect(writeStatus);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a key that presses a button sends a click too.
    <main
      ref={main}
      data-layout={layout}
      onClick={writeStatus}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        const file = event.dataTransfer?.files[0];
        if (!file) return;
        event.preventDefault();
        commands.openFile(file);
      }}
    >
      <StorageContext.Provider value={services.storage}>
        <NavigationContext.Provider value={services.navigation}>
          <OpenScreen
            key={openings}
            {...{ page, status, results, services, commands }}
            onReplayReady={() => app.send({ type: 'READY' })}
          />
          {panel && (
            <OpenPanel
              key={`${panels.length} ${panel.name}`}
              {...{ panel, session, services, commands }}
              online={page.matches({ screen: 'online' }) ? online.table : null}
              record={(page.matches({ screen: 'replay' }) ? propsOf(places, 'replay') : session?.save())?.record}
            />
          )}
          {!panel && <Notices />}
        </NavigationContext.Provider>
      </StorageContext.Provider>
    </main>
  );
}
