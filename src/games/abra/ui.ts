import { abraText } from '../../../generated/text/abra-table.ts';
import type { GameUi } from '../game-ui.ts';
import { ABRA_PICTURES } from './art/pictures.ts';
import { abraChart } from './chart.ts';
import { describeEvent, readTable } from './describe.ts';
import type { AbraEvent, AbraView } from './engine/types.ts';
import { AbraHud } from './hud/hud.tsx';
import { abra } from './manifest.ts';
import { type AbraLayout, abraLayout } from './scene/layout.ts';
import { AbraScene } from './scene/scene.ts';

export const abraUi: GameUi<AbraView, AbraEvent, AbraLayout> = {
  chart: abraChart,
  pictures: ABRA_PICTURES,
  createScene: (setting) => new AbraScene(setting),
  layOut: abraLayout,
  Hud: AbraHud,
  describe: describeEvent,
  read: readTable,
  summary: () => import('./summary.ts'),
  resultEvent: 'scored',
  scoreText: (score) => abraText().unit({ points: score }),
  compareScores: abra.compareScores,
};
