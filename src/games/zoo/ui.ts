import { zooText } from '../../../generated/text/zoo-table.ts';
import type { GameUi } from '../game-ui.ts';
import { ZOO_PICTURES } from './art/pictures.ts';
import { zooChart } from './chart.ts';
import { describeEvent, readTable } from './describe.ts';
import type { ZooEvent, ZooView } from './engine/types.ts';
import { ZooHud } from './hud/hud.tsx';
import { zoo } from './manifest.ts';
import { type ZooLayout, zooLayout } from './scene/layout.ts';
import { ZooScene } from './scene/scene.ts';

export const zooUi: GameUi<ZooView, ZooEvent, ZooLayout> = {
  chart: zooChart,
  pictures: ZOO_PICTURES,
  createScene: (setting) => new ZooScene(setting),
  layOut: zooLayout,
  Hud: ZooHud,
  describe: describeEvent,
  read: readTable,
  summary: () => import('./summary.ts'),
  resultEvent: 'judged',
  scoreText: (score) => zooText().unit({ cards: score }),
  compareScores: zoo.compareScores,
};
