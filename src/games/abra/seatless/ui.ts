import { abraUi } from '../ui.ts';
import { SeatlessAbraHud } from './hud.tsx';
import { seatlessAbraLayout } from './layout.ts';
import { SeatlessAbraScene } from './scene.ts';

export const abraSeatlessUi: typeof abraUi = {
  ...abraUi,
  createScene: (setting) => new SeatlessAbraScene(setting),
  layOut: seatlessAbraLayout,
  Hud: SeatlessAbraHud,
};
