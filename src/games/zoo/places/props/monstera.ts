import { darker, lighter } from '../../../../art/brush.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

const BLADE =
  'M0-40C-18-28-34-44-33-60L-14-60L-32-70L-27-84L-9-74L-21-92Q-12-102 0-108Q12-102 21-92L9-74L27-84L32-70L14-60L33-60C34-44 18-28 0-40Z';

export const monstera = (colour: string): Prop => ({
  height: 112,
  paint({ at, flat, line }) {
    const leaf = (shade: string) => () => {
      line('M0 0V-44', darker(colour, 0.3), 3);
      flat(BLADE, shade, 2.8);
      line('M0-42V-96', lighter(colour, 0.4));
    };
    at(-4, 4, leaf(darker(colour, 0.14)), -42, 0.84);
    at(4, 4, leaf(darker(colour, 0.14)), 44, 0.78);
    at(0, 4, leaf(colour), 2);
  },
});
