import { faultText } from '../../generated/text/page.ts';
import { chosenBack } from '../art/card-backs.ts';
import { audio } from '../audio/audio.ts';
import { notify } from '../browser/notices.ts';
import { type Pace, STRETCH } from '../charts/pace.ts';
import type { Watchable } from '../core/store.ts';
import type { GameStorage } from '../storage/storage.ts';
import { LANGUAGES, type Language, language } from '../text/language.ts';
import { loadLanguage, loadText } from '../text/messages.ts';
import { nearestOf } from '../text/nearest.ts';

/** Where a host has a say. */
interface HostWishes {
  readonly locale: string | undefined;
  readonly isSilenced: Watchable<boolean>;
}

const sayNotLoaded = () => notify('language', () => faultText().notLoaded);

/** The choice is stored only once its words have arrived. */
export const chooseLanguage = (storage: GameStorage, chosen: Language) =>
  loadLanguage(chosen).then(
    () => language.get() === chosen && storage.settings.change({ language: chosen }),
    sayNotLoaded,
  );

/**
 * Keeps the language, the sound, the card back, the CSS and the pace in step with the settings and the page's state.
 * Settles once the language has arrived.
 */
export function applyPreferences(storage: GameStorage, pace: Pace, { locale, isSilenced }: HostWishes): Promise<void> {
  const root = document.documentElement;
  const nearest = () => nearestOf(LANGUAGES, [locale ?? '', ...navigator.languages]) ?? 'en';
  const applyLanguage = () => loadLanguage(storage.settings.get().language ?? nearest()).catch(sayNotLoaded);
  language.watch((tag) => root.setAttribute('lang', tag));
  storage.settings.watch(applyLanguage);
  addEventListener('languagechange', applyLanguage);

  const apply = () => {
    const chosen = storage.settings.get();
    root.style.setProperty('--stretch', String(STRETCH[chosen.speed]));
    root.classList.toggle('calm', storage.settings.reducesMotion());
    chosenBack.set(chosen.cardBack);
    audio.setVolumes(chosen.effectsVolume, chosen.musicVolume);
    audio.setMuted(chosen.muted || isSilenced.get());
  };
  apply();
  storage.settings.watch(apply);
  isSilenced.watch(apply);
  matchMedia('(prefers-reduced-motion: reduce)').addEventListener('change', apply);

  const holdWhileHidden = () => pace.setHold('hidden', document.hidden);
  holdWhileHidden();
  document.addEventListener('visibilitychange', holdWhileHidden);
  // If that language did not arrive, the page is still in English, whose words it then needs.
  return applyLanguage().then(() => loadText());
}
