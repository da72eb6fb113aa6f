import { Howl, Howler } from 'howler';
import type { GameId } from '../core/rules.ts';
import { type Cue, LOOP_MARGIN_SECONDS, LOOP_SECONDS, type Theme } from './sounds.ts';

export interface Wishes {
  /** The game whose sounds are wanted beside the common ones. */
  readonly game: GameId | null;
  readonly theme: Theme | null;
  readonly effectsVolume: number;
  readonly musicVolume: number;
  readonly muted: boolean;
  /** Another device in the room makes the sound, so only an alert is heard here. */
  readonly isQuiet?: boolean;
}

export interface Mixer {
  play(cue: Cue, rate: number): void;
  /** Plays a cue even if the page is hidden. */
  alert(cue: Cue): void;
  /** Also wakes audio that the browser has interrupted, so it is called on every press. */
  follow(wishes: Wishes, isHidden: boolean): void;
}

const MAX_VOICES = 8;
const MAX_VOICES_A_CUE = 3;
/** Two of one cue any closer than this are heard as one, twice as loud. */
const MIN_GAP_MS = 35;
const CROSS_FADE_MS = 1600;
/** A hidden page's audio stays awake this long for an alert. */
const ALERT_MS = 2000;

const FOLDER = '/generated/sounds/';
const URLS = import.meta.glob<string>('/generated/sounds/*.mp3', { query: '?url', import: 'default', eager: true });

/** The addresses of a game's cues or themes, or of the common ones, by name. */
function soundsOf(owner: GameId | 'common', kind: 'cue' | 'theme'): ReadonlyMap<string, string> {
  const prefix = `${FOLDER}${owner}.${kind}.`;
  const files = Object.entries(URLS).filter(([file]) => file.startsWith(prefix));
  return new Map(files.map(([file, url]) => [file.slice(prefix.length, -'.mp3'.length), url]));
}

function createEffects(onSettled: () => void) {
  const loaded = new Map<GameId | 'common', ReadonlyMap<string, Howl>>();
  let unsettled = 0;
  const settle = () => --unsettled === 0 && onSettled();
  let voices: { howl: Howl; start: number; end: number }[] = [];

  return {
    settled: () => unsettled <= 0,
    load(owner: GameId | 'common'): void {
      if (loaded.has(owner)) return;
      const cues = [...soundsOf(owner, 'cue')];
      unsettled += cues.length;
      loaded.set(
        owner,
        new Map(cues.map(([cue, src]) => [cue, new Howl({ src, onload: settle, onloaderror: settle })])),
      );
    },
    play(cue: Cue, rate: number, { game, effectsVolume }: Wishes): void {
      const howl = loaded.get(game ?? 'common')?.get(cue) ?? loaded.get('common')?.get(cue);
      const now = performance.now();
      voices = voices.filter((voice) => voice.end > now);
      const same = voices.filter((voice) => voice.howl === howl);
      const crowded = voices.length >= MAX_VOICES || same.length >= MAX_VOICES_A_CUE;
      if (howl?.state() !== 'loaded' || crowded || same.some((voice) => now - voice.start < MIN_GAP_MS)) return;
      howl.volume(effectsVolume);
      howl.rate(rate, howl.play());
      voices.push({ howl, start: now, end: now + (1000 * howl.duration()) / rate });
    },
    stop(): void {
      for (const { howl } of voices.splice(0)) howl.stop();
    },
  };
}

/** Keeps only the playing theme in memory: decoded, each takes some 6 MB. */
function createMusic() {
  let current: { src: string; howl: Howl; volume: number } | null = null;

  function start(src: string, volume: number) {
    // Listeners go in the options: a theme that is still fading out is cached, and loads within the constructor.
    const howl: Howl = new Howl({
      src,
      sprite: { loop: [1000 * LOOP_MARGIN_SECONDS, 1000 * LOOP_SECONDS, true] },
      volume: 0,
      onload: () => track === current && howl.play('loop'),
      onloaderror() {
        // Forgotten, it is tried again on the next press.
        howl.unload();
        if (track === current) current = null;
      },
    });
    const track = { src, howl, volume };
    howl.once('play', () => howl.fade(0, track.volume, CROSS_FADE_MS));
    return track;
  }

  function fadeOut(howl: Howl): void {
    if (howl.playing()) howl.fade(howl.volume(), 0, CROSS_FADE_MS);
    setTimeout(() => howl.unload(), CROSS_FADE_MS);
  }

  return {
    play(src: string | null, volume: number): void {
      if (current?.src !== src) {
        if (current) fadeOut(current.howl);
        current = src ? start(src, volume) : null;
      } else if (current.volume !== volume) {
        current.volume = volume;
        if (current.howl.playing()) current.howl.volume(volume);
      }
    },
    mute(isMuted: boolean): void {
      current?.howl.mute(isMuted);
    },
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
  // Howler frees a finished sound's buffer only if it has this one, which its own unlocking would have made.
  Object.assign(Howler, { _scratchBuffer: context.createBuffer(1, 1, 22_050) });
  const limiter = new DynamicsCompressorNode(context, { threshold: -8, knee: 0, ratio: 20, attack: 0.001 });
  Howler.masterGain.disconnect();
  Howler.masterGain.connect(limiter).connect(context.destination);

  let wishes: Wishes = { game: null, theme: null, effectsVolume: 0, musicVolume: 0, muted: true };
  let isHidden = false;
  let alerts = 0;
  const audible = () => !wishes.muted && !isHidden && context.state === 'running';
  const effects = createEffects(updateMusic);
  const music = createMusic();
  context.addEventListener('statechange', updateMusic);

  function updateMusic(): void {
    const { game, theme, musicVolume } = wishes;
    const src = game && theme && musicVolume > 0 ? soundsOf(game, 'theme').get(theme) : null;
    if (audible() && effects.settled()) music.play(src ?? null, musicVolume);
  }

  function apply(): Promise<void> {
    const isSilent = wishes.muted || (isHidden && alerts === 0);
    if (isSilent) effects.stop();
    else for (const owner of ['common', wishes.game ?? 'common'] as const) effects.load(owner);
    // After a failed download Howler plays through an <audio> element, which suspending the context does not stop.
    Howler.mute(isSilent);
    updateMusic();
    // Either is refused where there is no audio device, and then there is nothing to hear.
    return (isSilent ? context.suspend() : context.resume()).catch(() => {});
  }

  return {
    play(cue, rate) {
      if (audible() && wishes.effectsVolume > 0) effects.play(cue, rate, wishes);
    },
    alert(cue) {
      if (wishes.muted || wishes.effectsVolume === 0) return;
      const dueBy = performance.now() + ALERT_MS;
      alerts++;
      apply().then(() => performance.now() < dueBy && effects.play(cue, 1, wishes));
      setTimeout(() => {
        alerts--;
        apply();
      }, ALERT_MS);
    },
    follow(next, isNowHidden) {
      if (isNowHidden !== isHidden) music.mute(isNowHidden);
      [wishes, isHidden] = [next, isNowHidden];
      apply();
    },
  };
}
