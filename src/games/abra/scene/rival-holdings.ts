import { pictureArt } from '../../../art/pictures.ts';
import type { Piece } from '../../../art/piece.ts';
import { badgeArt } from '../../../art/shapes.ts';
import { itemAt } from '../../../core/lists.ts';
import { pointIn } from '../../../scene/geometry.ts';
import type { TableLayout } from '../../../scene/layout.ts';
import type { AbraView } from '../engine/types.ts';

/** Each rival's rabbits and cats on its plate's upper edge, for a still picture, which has no HUD to show them. */
export function rivalHoldings({ apprentices }: AbraView, { seats }: TableLayout): Piece[] {
  return seats.flatMap(({ plate, figure }, seat) => {
    const { rabbits, cats, status } = itemAt(apprentices, seat);
    if (!figure || status === 'failed') return [];
    const size = plate.height * 0.75;
    const counted = (animal: 'rabbit' | 'cat', count: number, across: number): Piece[] => {
      const { x, y } = pointIn(plate, across, 0);
      const badge = badgeArt(String(count), size * 0.85, { fill: '#ffffff', ink: '#2a1a55' });
      return [
        { id: `${animal}:${seat}`, art: pictureArt(animal, size), x, y: y - size * 0.6 },
        { id: `${animal}:${seat}:count`, art: badge, x, y: y + size * 0.2 },
      ];
    };
    return [...counted('rabbit', rabbits, 0.15), ...counted('cat', cats, 0.85)];
  });
}
