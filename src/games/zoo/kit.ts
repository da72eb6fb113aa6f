import type { GameKit } from '../kit.ts';
import { ZOO_PICTURES } from './art/pictures.ts';
import { zooChart } from './chart.ts';
import type { ZooEvent, ZooView } from './engine/types.ts';
import { ZooHud } from './hud/hud.tsx';
import { type ZooLayout, zooLayout } from './table/layout.ts';
import { ZooScene } from './table/scene.ts';
import { zooText } from './text.ts';
import { zooTutor } from './tutor.ts';
import { describeEvent, explainEnd, readTable } from './words.ts';

export const zooKit: GameKit<ZooView, ZooEvent, ZooLayout> = {
  chart: zooChart,
  pictures: ZOO_PICTURES,
  createScene: (setting) => new ZooScene(setting),
  layOut: zooLayout,
  Hud: ZooHud,
  describe: describeEvent,
  read: readTable,
  explainEnd,
  tutor: zooTutor,
  resultEvent: 'judged',
  scoreText: (score) => zooText().unit(score),
  compareScores: (first, second) => first - second,
};
