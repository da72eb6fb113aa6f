import { Howl, Howler } from 'howler';
import { CUES, type Cue, LOOP_MARGIN_SECONDS, LOOP_SECONDS, type Theme } from './sounds.ts';

export interface Wishes {
  readonly theme: Theme | null;
  readonly effectsVolume: number;
  readonly musicVolume: number;
  readonly muted: boolean;
}

export interface Mixer {
  play(cue: Cue, rate: number): void;
  /** Also wakes audio that the browser has interrupted, so it is called on every press. */
  follow(wishes: Wishes): void;
}

const MAX_VOICES = 8;
const MAX_VOICES_A_CUE = 3;
/** Two of one cue any closer than this are heard as one, twice as loud. */
const MIN_GAP_MS = 35;
const CROSS_FADE_MS = 1600;

const URLS = import.meta.glob<string>('/generated/sounds/*.mp3', { query: '?url', import: 'default', eager: true });
const sourceOf = (name: Cue | `theme-${Theme}`) => URLS[`/generated/sounds/${name}.mp3`] ?? '';

function createEffects(onSettled: () => void) {
  let unsettled = CUES.length;
  const settle = () => --unsettled === 0 && onSettled();
  const howls = new Map(
    CUES.map((cue) => [cue, new Howl({ src: sourceOf(cue), onload: settle, onloaderror: settle })]),
  );
  let voices: { cue: Cue; start: number; end: number }[] = [];

  return {
    settled: () => unsettled <= 0,
    play(cue: Cue, rate: number, volume: number): void {
      const howl = howls.get(cue);
      const now = performance.now();
      voices = voices.filter((voice) => voice.end > now);
      const same = voices.filter((voice) => voice.cue === cue);
      const crowded = voices.length >= MAX_VOICES || same.length >= MAX_VOICES_A_CUE;
      if (howl?.state() !== 'loaded' || crowded || same.some((voice) => now - voice.start < MIN_GAP_MS)) return;
      howl.volume(volume);
      howl.rate(rate, howl.play());
      voices.push({ cue, start: now, end: now + (1000 * howl.duration()) / rate });
    },
    stop(): void {
      for (const { cue } of voices.splice(0)) howls.get(cue)?.stop();
    },
  };
}

/** Keeps only the playing theme in memory: decoded, each takes some 6 MB. */
function createMusic() {
  let current: { theme: Theme; howl: Howl; volume: number } | null = null;

  function start(theme: Theme, volume: number) {
    const howl = new Howl({
      src: sourceOf(`theme-${theme}`),
      sprite: { loop: [1000 * LOOP_MARGIN_SECONDS, 1000 * LOOP_SECONDS, true] },
      volume: 0,
    });
    const track = { theme, howl, volume };
    howl.once('load', () => track === current && howl.play('loop'));
    howl.once('play', () => howl.fade(0, track.volume, CROSS_FADE_MS));
    return track;
  }

  function fadeOut(howl: Howl): void {
    if (howl.playing()) howl.fade(howl.volume(), 0, CROSS_FADE_MS);
    setTimeout(() => howl.unload(), CROSS_FADE_MS);
  }

  return (theme: Theme | null, volume: number): void => {
    if (current?.theme !== theme) {
      if (current) fadeOut(current.howl);
      current = theme && start(theme, volume);
    } else if (current.volume !== volume) {
      current.volume = volume;
      if (current.howl.playing()) current.howl.volume(volume);
    }
  };
}

/** Null where there is no Web Audio. */
export function createMixer(): Mixer | null {
  // Howler's own unlocking replaces the context, and plays at once all that was asked for before.
  Howler.autoUnlock = false;
  Howler.autoSuspend = false;
  Howler.volume(1);
  if (!Howler.usingWebAudio) return null;

  const context = Howler.ctx;
  const limiter = new DynamicsCompressorNode(context, { threshold: -8, knee: 0, ratio: 20, attack: 0.001 });
  Howler.masterGain.disconnect();
  Howler.masterGain.connect(limiter).connect(context.destination);

  let wishes: Wishes = { theme: null, effectsVolume: 0, musicVolume: 0, muted: true };
  const audible = () => !wishes.muted && context.state === 'running';
  const effects = createEffects(updateMusic);
  const playMusic = createMusic();
  context.addEventListener('statechange', updateMusic);

  function updateMusic(): void {
    if (audible() && effects.settled()) playMusic(wishes.musicVolume > 0 ? wishes.theme : null, wishes.musicVolume);
  }

  return {
    play(cue, rate) {
      if (audible() && wishes.effectsVolume > 0) effects.play(cue, rate, wishes.effectsVolume);
    },
    follow(next) {
      wishes = next;
      if (wishes.muted) effects.stop();
      // Either is refused where there is no audio device, and then there is nothing to hear.
      (wishes.muted ? context.suspend() : context.resume()).catch(() => {});
      updateMusic();
    },
  };
}
