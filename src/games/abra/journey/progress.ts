import { abraJourneyText } from '../../../../generated/text/abra-screens.ts';
import type { GameProgress } from '../../progress.ts';
import type { AbraEvent, AbraView } from '../engine/types.ts';
import { type Exam, examsOf } from './exams.ts';
import { abraFeats } from './feats.ts';

export const progress: GameProgress<AbraView, AbraEvent> = {
  text: abraJourneyText,
  feats: abraFeats,
  figuresOf(played) {
    const exams = examsOf(played);
    const count = (holds: (exam: Exam) => boolean) => exams.filter(holds).length;
    return {
      exams: exams.length,
      busts: count(({ hasPassed }) => !hasPassed),
      feathers: count(({ mark }) => mark.feather > 0),
      elevens: count(({ mark }) => mark.diploma === 11),
      catHerds: count(({ cats }) => cats >= 3),
    };
  },
  rates: { busts: { part: 'busts', whole: 'exams' }, feathers: { part: 'feathers', whole: 'exams' } },
  trophies: {
    feathers: { picture: 'feather', figure: 'feathers', goal: 10 },
    eleven: { picture: 'diploma', figure: 'elevens', goal: 1 },
    cats: { picture: 'cat', figure: 'catHerds', goal: 1 },
  },
  emojiOf: (played) =>
    examsOf(played)
      .map(({ mark, hasPassed }) => (mark.total >= 10 ? '🌟' : hasPassed ? '🐰' : '💨'))
      .join(''),
  margin: (score, other) => score - other,
};
