import { store } from '../../core/store.ts';
import type { Backend } from '../../storage/backend.ts';
import { moveSavesTo } from '../../storage/move-saves.ts';
import type { GameStorage } from '../../storage/storage.ts';
import type { Controls, Host } from '../port.ts';
import { type AdPhase, runAdBreak } from './ad-break.ts';
import { crazyInvitations, type FriendsSdk } from './crazygames-friends.ts';
import { type UnlistedStore, withKeyList } from './listed-store.ts';
import { attempt, createRelay, loadScript } from './sdk.ts';
import { sharedAmongTabs } from './shared-store.ts';

const SCRIPT = 'https://sdk.crazygames.com/crazygames-sdk-v3.js';
/** The saves are the SDK's, so the menu waits for it, but only this long. They join it whenever it starts. */
const START_MS = 5000;
/** The SDK drops a second `gameplayStart` or `gameplayStop` within a second. */
const GAMEPLAY_GAP_MS = 1100;

interface GameSettings {
  readonly muteAudio: boolean;
  readonly disableChat: boolean;
}

interface GameSdk {
  init(): Promise<void>;
  readonly environment: 'local' | 'crazygames' | 'disabled';
  readonly game: {
    readonly settings: GameSettings;
    addSettingsChangeListener(listener: (settings: GameSettings) => void): void;
    loadingStart(): void;
    loadingStop(): void;
    gameplayStart(): void;
    gameplayStop(): void;
    happytime(): void;
  };
  readonly ad: {
    requestAd(kind: 'midgame', callbacks: Record<'adStarted' | 'adFinished' | 'adError', () => void>): void;
  };
  readonly data: UnlistedStore;
  readonly user: { readonly systemInfo: { readonly locale?: string } };
}

type CrazySdk = GameSdk & FriendsSdk;

declare global {
  var CrazyGames: { readonly SDK: CrazySdk } | undefined;
}

async function startSdk(): Promise<CrazySdk | undefined> {
  await loadScript(SCRIPT);
  await globalThis.CrazyGames?.SDK.init();
  const sdk = globalThis.CrazyGames?.SDK;
  return sdk?.environment === 'disabled' ? undefined : sdk;
}

/** Throws if the game's entry on the portal has the data module switched off. */
function savesOf({ data }: CrazySdk): Backend {
  const saves = withKeyList(data);
  saves.keys();
  return sharedAmongTabs(saves);
}

function requestAd({ ad }: CrazySdk, adStarted: () => void): Promise<void> {
  return new Promise((resolve, reject) => {
    Promise.resolve(ad.requestAd('midgame', { adStarted, adFinished: resolve, adError: resolve })).catch(reject);
  });
}

export async function connectCrazyGames(storage: GameStorage, controls: Controls): Promise<Host> {
  const relay = createRelay(GAMEPLAY_GAP_MS);
  const isChatDisabled = store(false);
  let crazy: CrazySdk | undefined;

  const starting = attempt(startSdk).then((sdk) => {
    crazy = sdk;
    if (!sdk) return undefined;
    const followSettings = ({ muteAudio, disableChat }: GameSettings) => {
      controls.silence('mute', muteAudio);
      isChatDisabled.set(disableChat);
    };
    attempt(() => sdk.game.loadingStart());
    attempt(() => moveSavesTo(storage, savesOf(sdk)));
    attempt(() => followSettings(sdk.game.settings));
    attempt(() => sdk.game.addSettingsChangeListener(followSettings));
    relay({
      sdk: {
        loaded: () => sdk.game.loadingStop(),
        start: () => sdk.game.gameplayStart(),
        stop: () => sdk.game.gameplayStop(),
      },
    });
    return sdk;
  });
  await Promise.race([starting, new Promise((resolve) => setTimeout(resolve, START_MS))]);

  function onPhase(phase: AdPhase): void {
    controls.silence('ad', phase === 'showing');
    controls.hold('ad', phase !== 'over');
    relay({ isInAd: phase !== 'over' });
  }

  return {
    invitations: { ...crazyInvitations(starting, storage), isChatDisabled },
    locale: await attempt(() => crazy?.user.systemInfo.locale),
    ready: () => relay({ isReady: true }),
    setPlaying: (isPlaying) => relay({ isPlaying }),
    finished(_, isTriumph) {
      if (isTriumph) attempt(() => crazy?.game.happytime());
    },
    async intermission() {
      const sdk = crazy;
      if (sdk) await runAdBreak((onStart) => requestAd(sdk, onStart), onPhase);
    },
  };
}
