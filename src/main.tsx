import '../generated/fonts/common/fredoka.css';
import './ui/styles/base.css';
import './ui/styles/languages.css';
import './ui/styles/controls.css';
import './ui/styles/sheets.css';
import './ui/styles/forced-colours.css';
import { render } from 'preact';
import { createActor } from 'xstate';
import { onlyGameIn, rendererIn, settingsIn } from './app/address.ts';
import { appChart, navigationOf } from './app/chart.ts';
import { createCommands } from './app/commands.ts';
import type { Services } from './app/load-game.ts';
import { createPorts, loadTableCode } from './app/ports.ts';
import { applyPreferences } from './app/preferences.ts';
import { firstPress } from './browser/embedding.ts';
import { keepFontsWithLanguage } from './browser/fonts.ts';
import { notices } from './browser/notices.ts';
import { panelsIn } from './browser/places.ts';
import { keepUpWithTranslation } from './browser/translation.ts';
import { createPace } from './charts/pace.ts';
import { GAME_IDS } from './core/rules.ts';
import { connectHost } from './embed/connect.ts';
import { createControls } from './embed/controls.ts';
import { watchOwnErrors } from './embed/errors.ts';
import type { Host } from './embed/port.ts';
import { reportTo } from './embed/report.ts';
import { containScrolling } from './embed/scrolling.ts';
import { reloadIfSuperseded } from './offline/new-release.ts';
import { keepOffline } from './offline/register.ts';
import { watchFrame } from './scene/frame.ts';
import { watchLostContext } from './scene/lost-context.ts';
import { SCREEN_LOADERS } from './screens/open-screen.tsx';
import { Page } from './screens/page.tsx';
import { browserBackend } from './storage/backend.ts';
import { deleteAbandonedSaves } from './storage/saves.ts';
import { GameStorage } from './storage/storage.ts';
import { listenToKeyboard } from './ui/keyboard.ts';
import { listenToTaps } from './ui/tap-guard.ts';

import.meta.glob('./games/*/theme.css', { eager: true });

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`index.html has no #${id}.`);
  return found;
}

const address = new URL(location.href);
const storage = new GameStorage(browserBackend, notices);
const pace = createPace(() => storage.settings.get().speed);
const controls = createControls(pace, element('page'));

async function applySettings(host: Host): Promise<Host> {
  storage.settings.load(settingsIn(address));
  await applyPreferences(storage, pace, { locale: host.locale, isSilenced: controls.isSilenced });
  return host;
}

function start(host: Host): void {
  const ports = { ...createPorts(() => services, SCREEN_LOADERS), intermission: async () => host.intermission?.() };
  const app = createActor(appChart, { input: ports }).start();
  const navigation = navigationOf(app);
  const services: Services = {
    stageElement: element('stage'),
    renderer: rendererIn(address),
    frame: watchFrame(element('stage'), element('safe-area')),
    pace,
    invitations: host.invitations,
    navigation,
    storage,
  };
  const commands = createCommands(storage, navigation, app);

  navigation.watch((places) => pace.setHold('dialog', panelsIn(places).length > 0));
  listenToKeyboard(storage.settings);
  listenToTaps(storage.settings, navigation);
  keepUpWithTranslation(element('page'));
  deleteAbandonedSaves(storage);
  commands.followHistory();
  host.invitations.watchArrivals((arrival) => {
    // Back from the friend's table leads to the menu, and not to a table that the player has left for it.
    if (arrival.kind === 'accepted') commands.menu();
    else if (!app.getSnapshot().matches({ screen: 'menu' })) return;
    if (arrival.kind !== 'hosting') commands.goOnline(arrival.code, arrival.isInvited);
    else commands.show('friends', { game: onlyGameIn(address) ?? GAME_IDS[0], hostsAtOnce: true });
  });
  const hasScene = () => app.getSnapshot().hasTag('stage');
  watchOwnErrors((error) => hasScene() && app.send({ type: 'FAILED', error }));
  watchLostContext(services.stageElement, () => hasScene() && commands.reopen());

  render(<Page app={app} services={services} commands={commands} />, element('page'));
  // In a browser that is too old, index.html's message stays up.
  if (!document.documentElement.dataset.failure) element('boot').remove();
  reportTo(host, app, pace);

  // A failure here is met again, and explained, when a table is opened.
  const stageLoaded = document.fonts.ready.then(() => loadTableCode(SCREEN_LOADERS)).catch(() => {});
  keepOffline(app, stageLoaded);
}

reloadIfSuperseded(storage);
keepFontsWithLanguage();
firstPress();
containScrolling();
// Thrown outside the promise, an error reaches index.html's message.
connectHost(storage, controls)
  .then(applySettings)
  .then(
    (host) => queueMicrotask(() => start(host)),
    (error) =>
      queueMicrotask(() => {
        throw error;
      }),
  );
