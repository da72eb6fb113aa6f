import type { Rect } from '../../scene/geometry.ts';
import type { TableLayout } from '../../scene/layout.ts';

// Where the card that opens a match may lie.

/** The height that it likes to have in the sky, in the layout's units. */
const SKY_HEIGHT = 120;

/** The sky, where nothing can be pressed: under the tools if it is high enough, or else beside them. */
function sky({ tools, title, desk, horizon, unit, seatless }: TableLayout): Rect {
  const x = seatless ? title.x : Math.min(title.x, desk.x);
  const under = tools.y + tools.height + 2 * unit;
  const [y, right] =
    horizon - under >= SKY_HEIGHT * unit ? [under, tools.x + tools.width] : [tools.y, tools.x - 4 * unit];
  return { x, y, width: right - x, height: horizon - y };
}

/** Only a game with claims has them. */
type Claims = Partial<Record<'claims' | 'claimsHeading', Rect>>;

/** The claims and their heading, or else the desk, down to the near edge. Neither is needed yet, and the rivals stay in sight. */
function near({ desk, claims = desk, claimsHeading, seats }: TableLayout & Claims): Rect {
  const y = Math.min(claims.y, claimsHeading?.y ?? Infinity);
  const bottom = Math.max(...[desk, ...seats.map(({ plate }) => plate)].map((box) => box.y + box.height));
  return { ...claims, y, height: bottom - y };
}

export const OPENING_PLACES = { sky, near };
