import type { Prop } from '../../../../art/scenery/prop.ts';

export const cloudBank: Prop = {
  height: 44,
  paint({ patch, line }) {
    const billows = 'M-84 4a22 22 0 0 1 30-20a28 28 0 0 1 50-8a24 24 0 0 1 42 6a24 24 0 0 1 44 22';
    patch(`${billows}V70H-84Z`, '#ffffff');
    line(billows, '#9fb0e8');
    line('M-30 8a14 14 0 0 1 24-2M22 16a12 12 0 0 1 22 0', '#d0dcfb');
  },
};
