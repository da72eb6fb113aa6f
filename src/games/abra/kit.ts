import type { GameKit } from '../kit.ts';
import { ABRA_PICTURES } from './art/pictures.ts';
import { abraChart } from './chart.ts';
import type { AbraEvent, AbraView } from './engine/types.ts';
import { AbraHud } from './hud/hud.tsx';
import { type AbraLayout, abraLayout } from './table/layout.ts';
import { AbraScene } from './table/scene.ts';
import { abraText } from './text.ts';
import { abraTutor } from './tutor.ts';
import { describeEvent, explainEnd, readTable } from './words.ts';

export const abraKit: GameKit<AbraView, AbraEvent, AbraLayout> = {
  chart: abraChart,
  pictures: ABRA_PICTURES,
  createScene: (setting) => new AbraScene(setting),
  layOut: abraLayout,
  Hud: AbraHud,
  describe: describeEvent,
  read: readTable,
  explainEnd,
  tutor: abraTutor,
  resultEvent: 'scored',
  scoreText: (score) => abraText().unit(score),
  compareScores: (first, second) => second - first,
};
