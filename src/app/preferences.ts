import type { Watchable } from '../core/store.ts';
import { type Pace, STRETCH } from '../flow/pace.ts';
import { audio } from '../platform/audio.ts';
import { isCalm, settings } from '../platform/settings.ts';
import { language, nearestLanguage } from '../text/catalogue.ts';
import { panels } from '../ui/panels.ts';

/** Where a host has a say. */
interface HostWishes {
  readonly locale: string | undefined;
  readonly isSilenced: Watchable<boolean>;
}

/** Keeps the language, the sound, the CSS and the pace in step with the settings and the page's state. */
export function applyPreferences(pace: Pace, { locale, isSilenced }: HostWishes): void {
  const root = document.documentElement;
  const apply = () => {
    const chosen = settings.get();
    language.set(chosen.language ?? nearestLanguage(locale ? [locale] : navigator.languages));
    root.lang = language.get();
    root.style.setProperty('--stretch', String(STRETCH[chosen.speed]));
    root.classList.toggle('calm', isCalm());
    audio.setVolumes(chosen.effectsVolume, chosen.musicVolume);
    audio.setMuted(chosen.muted || isSilenced.get());
  };
  apply();
  settings.watch(apply);
  isSilenced.watch(apply);
  matchMedia('(prefers-reduced-motion: reduce)').addEventListener('change', apply);

  const holdWhileHidden = () => pace.setHold('hidden', document.hidden);
  holdWhileHidden();
  document.addEventListener('visibilitychange', holdWhileHidden);
  panels.watch((open) => pace.setHold('dialog', open.length > 0));
}
