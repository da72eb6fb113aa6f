import type { Rect } from '../../scene/geometry.ts';
import type { TableLayout } from '../../scene/layout.ts';

/** Only a game with claims has them. */
type Claims = Partial<Record<'claims' | 'claimsHeading', Rect>>;

/**
 * Where the card that opens a match lies: on the claims and their heading, or else on the desk, down to the near edge.
 * Neither is needed yet, and the rivals stay in sight. A table without a desk names its own place.
 */
export function openingPlace({ desk, claims = desk, claimsHeading, seats, seatless }: TableLayout & Claims): Rect {
  if (seatless) return seatless.opening;
  const y = Math.min(claims.y, claimsHeading?.y ?? Infinity);
  const bottom = Math.max(...[desk, ...seats.map(({ plate }) => plate)].map((box) => box.y + box.height));
  return { ...claims, y, height: bottom - y };
}
