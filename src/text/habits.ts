import { catalogue } from './catalogue.ts';

/** What a player can learn to read in each level. */
export const habitText = catalogue({
  en: {
    abra: { easy: '', medium: '', hard: '', master: '' },
    zoo: { easy: '', medium: '', hard: '', master: '' },
  },
  'zh-TW': {
    abra: { easy: '', medium: '', hard: '', master: '' },
    zoo: { easy: '', medium: '', hard: '', master: '' },
  },
});
