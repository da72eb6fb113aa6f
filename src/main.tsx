import '../generated/fonts/fonts.css';
import './ui/styles/base.css';
import './ui/styles/controls.css';
import './ui/styles/sheets.css';
import { render } from 'preact';
import { createActor } from 'xstate';
import { rendererIn, settingsIn } from './app/address.ts';
import { type AppPorts, appChart } from './app/chart.ts';
import { createCommands } from './app/commands.ts';
import { applyPreferences } from './app/preferences.ts';
import { openSitting } from './app/sitting.ts';
import { type House, loadStage, loadVenue } from './app/venue.ts';
import { createPace } from './flow/pace.ts';
import { connectHost } from './host/connect.ts';
import { createControls } from './host/controls.ts';
import { watchOwnErrors } from './host/errors.ts';
import { keepOffline } from './host/offline/register.ts';
import type { Host } from './host/port.ts';
import { reportTo } from './host/report.ts';
import { containScrolling } from './host/scrolling.ts';
import { pruneSaves } from './platform/saves.ts';
import { loadSettings, settings } from './platform/settings.ts';
import { replaceBackend } from './platform/storage.ts';
import { Page } from './screens/page.tsx';
import { watchFrame } from './stage/frame.ts';
import { watchLostContext } from './stage/lost-context.ts';
import { listenToKeyboard } from './ui/keyboard.ts';

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`index.html has no #${id}.`);
  return found;
}

const address = new URL(location.href);
const house: House = {
  stageElement: element('stage'),
  renderer: rendererIn(address),
  frame: watchFrame(element('stage'), element('safe-area')),
  pace: createPace(() => settings.get().speed),
};
const controls = createControls(house.pace, element('page'));

function start(host: Host): void {
  if (host.saves) replaceBackend(host.saves);
  loadSettings(settingsIn(address));

  const ports: AppPorts = {
    async prepare(save) {
      const venue = await loadVenue(house, save.record);
      return () => openSitting(house, venue, save);
    },
    intermission: async () => host.intermission?.(),
  };
  const app = createActor(appChart, { input: ports }).start();
  const commands = createCommands(app.send);

  applyPreferences(house.pace, { locale: host.locale, isSilenced: controls.isSilenced });
  listenToKeyboard();
  pruneSaves();
  commands.followAddress();
  window.addEventListener('hashchange', commands.followAddress);
  watchOwnErrors((error) => {
    const page = app.getSnapshot();
    if (page.matches('table') || page.matches('replay')) app.send({ type: 'FAILED', error });
  });
  watchLostContext(house.stageElement, () => {
    const { sitting, screening } = app.getSnapshot().context;
    if (sitting) app.send({ type: 'OPEN', save: sitting.save() });
    else if (screening) app.send({ type: 'WATCH', screening: { ...screening } });
  });

  render(<Page app={app} house={house} commands={commands} />, element('page'));
  // If the styles did not arrive, index.html's message stays up.
  if (!document.documentElement.dataset.failure) element('boot').remove();
  reportTo(host, app, house.pace);

  // A failure here is met again, and explained, when a table is opened.
  const stageLoaded = document.fonts.ready.then(loadStage).catch(() => {});
  keepOffline(app, stageLoaded);
}

containScrolling();
// Thrown outside the promise, an error reaches index.html's message.
connectHost(controls).then((host) => queueMicrotask(() => start(host)));
