import {
  box,
  clipped,
  downward,
  fill,
  GLINT,
  outward,
  oval,
  SMALLEST_TEXT,
  shadowed,
  stamp,
  stroke,
  write,
} from './brush.ts';
import { TURN } from './maths.ts';
import type { Art } from './piece.ts';

/** Everything round a shape, as a clip: it keeps a shadow from darkening what is translucent. */
function around(shape: Path2D, width: number, height: number): Path2D {
  const path = new Path2D(`M-99-99V${height + 99}H${width + 99}V-99Z`);
  path.addPath(shape);
  return path;
}

/** A translucent plate with a soft shadow. */
export function panelArt(width: number, height: number, style: { fill: string; rim: string; radius: number }): Art {
  return {
    key: `panel:${style.fill}:${style.rim}:${style.radius}`,
    width,
    height,
    bleed: 14,
    paint(context) {
      const plate = box(0, 0, width, height, style.radius);
      clipped(context, around(plate, width, height), () =>
        shadowed(context, '#05021073', 10, 3, () => fill(context, plate, '#000')),
      );
      fill(context, plate, style.fill);
      fill(context, plate, downward(context, 0, height, ['#ffffff17', '#ffffff00', '#00000024']));
      stroke(
        context,
        box(2.5, 2.5, width - 5, height - 5, style.radius - 2.5),
        downward(context, 0, Math.min(height, 40), ['#ffffff30', '#ffffff00']),
        1,
      );
      stroke(context, box(1, 1, width - 2, height - 2, style.radius - 1), style.rim, 2);
    },
  };
}

/** A halo for the card or plate of this size. It is hollow, so it also suits a translucent one. */
export function glowArt(width: number, height: number, radius: number, colour: string): Art {
  return {
    key: `glow:${radius}:${colour}`,
    width,
    height,
    bleed: 22,
    maxRatio: 2,
    paint(context) {
      const edge = box(-2, -2, width + 4, height + 4, radius + 2);
      clipped(context, around(box(1, 1, width - 2, height - 2, radius - 1), width, height), () => {
        for (const blur of [18, 8]) shadowed(context, colour, blur, 0, () => fill(context, edge, colour));
      });
    },
  };
}

/** An empty place for a card or a token. */
export function slotArt(width: number, height: number): Art {
  const side = Math.min(width, height);
  return {
    key: 'slot',
    width,
    height,
    paint(context) {
      const place = box(1, 1, width - 2, height - 2, side * 0.12);
      const dash = Math.min(7, side / 7);
      fill(context, place, '#0a041c38');
      context.setLineDash([dash, dash]);
      stroke(context, place, '#ffffff73', side < 40 ? 1.5 : 2);
    },
  };
}

/** A pill with a short number in it. */
export function badgeArt(text: string, height: number, style: { fill: string; ink: string }): Art {
  // Estimated, since art knows its size before it has a context to measure with. Chinese characters are wide.
  const letters = [...text].reduce((sum, letter) => sum + (letter > '\u2e7f' ? 1.8 : 1), 0);
  const width = Math.round(height * Math.max(1, 0.52 + letters * 0.38));
  return {
    key: `badge:${text}:${style.fill}:${style.ink}`,
    width,
    height,
    bleed: Math.ceil(height * 0.25),
    paint(context) {
      const pill = box(0.75, 0.75, width - 1.5, height - 1.5, height / 2);
      shadowed(context, '#05021080', height * 0.16, height * 0.07, () => fill(context, pill, style.fill));
      fill(context, pill, downward(context, 0, height, ['#ffffff30', '#ffffff00', '#00000020']));
      stroke(context, pill, '#ffffffcc', 1.5);
      write(context, text, width / 2, height / 2, {
        size: Math.max(SMALLEST_TEXT, height * 0.68),
        colour: style.ink,
        maxWidth: width - height * 0.3,
      });
    },
  };
}

/** Square art painted round its centre, with radius 1. */
function particle(key: string, size: number, paint: Art['paint']): Art {
  return {
    key,
    width: size,
    height: size,
    maxRatio: 2,
    paint(context) {
      context.translate(size / 2, size / 2);
      context.scale(size / 2, size / 2);
      paint(context);
    },
  };
}

export function sparkArt(size: number, colour: string): Art {
  return particle(`spark:${colour}`, size, (context) => {
    shadowed(context, colour, 0.4, 0, () => fill(context, GLINT, colour));
    stamp(context, GLINT, 0, 0, 0.55, '#fff');
  });
}

/** A ball of smoke. */
export function puffArt(size: number, colour: string): Art {
  return particle(`puff:${colour}`, size, (context) => {
    const smoke = oval(0, 0, 0.6);
    for (let lobe = 0; lobe < 7; lobe++) {
      const angle = (lobe / 7) * TURN;
      smoke.addPath(oval(Math.cos(angle) * 0.56, Math.sin(angle) * 0.52, lobe % 2 ? 0.42 : 0.34));
    }
    fill(context, smoke, colour);
    fill(context, smoke, outward(context, -0.3, -0.4, 1.5, ['#ffffff73', '#ffffff00', '#00000040']));
  });
}

export function confettiArt(size: number, colour: string): Art {
  return particle(`confetti:${colour}`, size, (context) => {
    const strip = 'M-.9-.3Q-.4-.7 0-.4T.9-.5V.3Q.4.7 0 .4T-.9.5Z';
    fill(context, strip, colour);
    fill(context, strip, downward(context, -0.6, 0.6, ['#ffffff66', '#ffffff00']));
  });
}

/** A shock wave. */
export function ringArt(size: number, colour: string): Art {
  return particle(`ring:${colour}`, size, (context) => {
    shadowed(context, colour, 0.12, 0, () => stroke(context, oval(0, 0, 0.84), colour, 0.08));
    stroke(context, oval(0, 0, 0.85), '#ffffffb3', 0.025);
  });
}
