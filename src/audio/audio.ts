import { wasPressed, watchPresses } from '../browser/embedding.ts';
import type { GameId } from '../core/rules.ts';
import type { Mixer, Wishes } from './mixer.ts';
import type { Cue, Theme } from './sounds.ts';

let wishes: Wishes = { game: null, theme: null, effectsVolume: 1, musicVolume: 1, muted: false };
let loading = false;
let mixer: Mixer | null = null;

async function loadMixer(): Promise<void> {
  loading = true;
  try {
    mixer = (await import('./mixer.ts')).createMixer();
    update();
  } catch {
    // The game plays on in silence, and the next press tries again.
    loading = false;
  }
}

function update(change: Partial<Wishes> = {}): void {
  wishes = { ...wishes, ...change };
  if (wasPressed() && !loading && !wishes.muted) loadMixer();
  mixer?.follow(wishes, document.hidden);
}

if (typeof document !== 'undefined') {
  watchPresses(() => update());
  document.addEventListener('visibilitychange', () => update());
}

/** All sound. Nothing is fetched before the first press, and a cue that cannot be heard at once is dropped. */
export const audio = {
  play: (cue: Cue, { rate = 1 }: { rate?: number } = {}): void => (wishes.isQuiet ? undefined : mixer?.play(cue, rate)),
  /** The one kind of sound that a hidden page makes: a cue that calls its player back, without the music. */
  alert: (cue: Cue): void => mixer?.alert(cue),
  /** Whose cues and themes are played from now on. */
  setGame: (game: GameId): void => update({ game }),
  music: (theme: Theme | null): void => update({ theme }),
  /** Each from 0 to 1. */
  setVolumes: (effectsVolume: number, musicVolume: number): void => update({ effectsVolume, musicVolume }),
  setQuiet: (isQuiet: boolean): void => update({ isQuiet }),
  setMuted: (muted: boolean): void => update({ muted }),
};
