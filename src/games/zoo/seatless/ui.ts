import { zooUi } from '../ui.ts';
import { SeatlessZooHud } from './hud.tsx';
import { seatlessZooLayout } from './layout.ts';
import { SeatlessZooScene } from './scene.ts';

export const zooSeatlessUi: typeof zooUi = {
  ...zooUi,
  createScene: (setting) => new SeatlessZooScene(setting),
  layOut: seatlessZooLayout,
  Hud: SeatlessZooHud,
};
