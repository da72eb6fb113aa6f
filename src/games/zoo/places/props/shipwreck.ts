import { GOLD, WOOD } from '../../../../art/scenery/colours.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const shipwreck: Prop = {
  height: 196,
  paint({ at, shape, tube, flat, line, lamp, oval }) {
    const ship = () => {
      tube('M-4-60V-188M-44-166H36M66-76L104-96', WOOD, 4.5);
      shape('M-42-164H34Q44-130 34-102L22-114L12-98L0-120L-14-100L-26-112L-40-104Q-32-134-42-164Z', '#e8f4e8');
      const planks = () => line('M-90-48H90M-90-26H90M-90-6H90', '#7a4a34');
      shape('M-84-92H-44V-68H44L80-82Q78-20 44 14H-66Q-86-30-84-92Z', WOOD, planks, 1.6);
      tube('M-86-92H-44V-68H44L80-82', GOLD, 3);
      lamp(oval(-56, -44, 8) + oval(-24, -44, 8) + oval(8, -44, 8), '#1f5a8c');
      flat('M22 12L28-18L38-10L48-34L56-14L46 12Z', '#2a2c5c');
    };
    at(0, 0, ship, -9);
  },
};
