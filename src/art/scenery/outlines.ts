import { scatter, TURN, times } from '../maths.ts';

// Paths that many props share, in SVG notation.

/** An oval with a bumpy edge: leaves, petals or wool. */
export function scalloped(x: number, y: number, across: number, down: number, bumps: number): string {
  const corner = (index: number) => {
    const angle = ((index + scatter(index % bumps, across) * 0.3) / bumps) * TURN;
    return [x + Math.cos(angle) * across, y + Math.sin(angle) * down] as const;
  };
  const arcs = times(bumps, (index) => {
    const [from, to] = [corner(index), corner(index + 1)];
    const radius = Math.hypot(to[0] - from[0], to[1] - from[1]) * 0.6;
    return `A${radius} ${radius} 0 0 1 ${to}`;
  });
  return `M${corner(0)}${arcs.join('')}Z`;
}

/** A window or a door, with the middle of its sill at (x, y). */
export function arch(x: number, y: number, width: number, height = width * 1.7): string {
  return `M${x - width / 2} ${y}v${width / 2 - height}a1 1 0 0 1 ${width} 0V${y}Z`;
}

/** A block with round corners of radius 3. */
export function slab(left: number, top: number, width: number, height: number): string {
  return `M${left + 3} ${top}h${width - 6}q3 0 3 3v${height - 6}q0 3-3 3h${6 - width}q-3 0-3-3v${6 - height}q0-3 3-3Z`;
}
