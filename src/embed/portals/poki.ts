import './poki.css';
import { firstPress } from '../../browser/embedding.ts';
import { plainInvitations } from '../../browser/invitations.ts';
import type { Controls, Host } from '../port.ts';
import { type AdPhase, runAdBreak } from './ad-break.ts';
import { attempt, createRelay, linkedArrival, linkParameters, loadScript } from './sdk.ts';

const SCRIPT = 'https://game-cdn.poki.com/scripts/v2/poki-sdk.js';

interface PokiSdk {
  init(): Promise<void>;
  gameLoadingFinished(): void;
  gameplayStart(): void;
  gameplayStop(): void;
  commercialBreak(onStart: () => void): Promise<void>;
  movePill(topPercent: number, topPixels: number): void;
  shareableURL(parameters: Record<string, string>): Promise<string>;
  getURLParam(name: string): string | null | undefined;
}

declare global {
  var PokiSDK: PokiSdk | undefined;
}

async function startSdk(): Promise<PokiSdk | undefined> {
  await loadScript(SCRIPT);
  // Poki asks that a game go on as usual if this rejects.
  await attempt(() => globalThis.PokiSDK?.init());
  return globalThis.PokiSDK;
}

/** The game never waits for Poki's SDK, which is told how things stand if and when it starts. */
export function connectPoki(controls: Controls): Host {
  const relay = createRelay();
  let poki: PokiSdk | undefined;
  let isPlaying = false;
  let wasPressed = false;

  document.documentElement.classList.add('poki');
  const starting = startSdk().then((sdk) => {
    poki = sdk;
    if (!sdk) return;
    attempt(() => sdk.movePill(0, 0));
    relay({
      sdk: {
        loaded: () => sdk.gameLoadingFinished(),
        start: () => sdk.gameplayStart(),
        stop: () => sdk.gameplayStop(),
      },
    });
  });
  // To Poki, a match that a reload has reopened is not play until the player does something.
  firstPress().then(() => {
    wasPressed = true;
    relay({ isPlaying });
  });

  function onPhase(phase: AdPhase): void {
    const isInAd = phase !== 'over';
    controls.silence('ad', isInAd);
    controls.hold('ad', isInAd);
    relay({ isInAd });
  }

  return {
    invitations: {
      ...plainInvitations,
      async watchArrivals(listener) {
        await starting;
        const arrival = await attempt(() => linkedArrival((name) => poki?.getURLParam(name)));
        if (arrival) listener(arrival);
      },
      linkTo: async (...link) => (await attempt(() => poki?.shareableURL(linkParameters(...link)))) ?? null,
    },
    ready: () => relay({ isReady: true }),
    setPlaying(playing) {
      isPlaying = playing;
      relay({ isPlaying: isPlaying && wasPressed });
    },
    async intermission() {
      if (poki) await runAdBreak(async (onStart) => poki?.commercialBreak(onStart), onPhase);
    },
  };
}
