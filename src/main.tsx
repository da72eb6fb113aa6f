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
import { type House, loadVenue } from './app/venue.ts';
import { createPace } from './flow/pace.ts';
import { pruneSaves } from './platform/saves.ts';
import { loadSettings, settings } from './platform/settings.ts';
import { Page } from './screens/page.tsx';
import { watchFrame } from './stage/frame.ts';
import { listenToKeyboard } from './ui/keyboard.ts';

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`index.html has no #${id}.`);
  return found;
}

const address = new URL(location.href);
loadSettings(settingsIn(address));

const house: House = {
  stageElement: element('stage'),
  renderer: rendererIn(address),
  frame: watchFrame(element('stage'), element('safe-area')),
  pace: createPace(() => settings.get().speed),
};
const ports: AppPorts = {
  async prepare(save) {
    const venue = await loadVenue(house, save.record);
    return () => openSitting(house, venue, save);
  },
  intermission: async () => {},
};
const app = createActor(appChart, { input: ports }).start();
const commands = createCommands(app.send);

applyPreferences(house.pace);
listenToKeyboard();
pruneSaves();
commands.followAddress();
window.addEventListener('hashchange', commands.followAddress);

const root = element('page');
root.replaceChildren();
render(<Page app={app} house={house} commands={commands} />, root);
