import { CardNote } from '../../../ui/card-notes.tsx';
import type { HudProps } from '../../../ui/hud.ts';
import { Painted, Picture } from '../../../ui/picture.tsx';
import { cardName, effectOf } from '../describe.ts';
import type { ZooCard } from '../engine/cards.ts';
import type { Claim } from '../engine/claims.ts';
import type { ZooOptions } from '../engine/options.ts';
import type { ZooEvent, ZooView } from '../engine/types.ts';
import type { ZooLayout } from '../scene/layout.ts';
import { faceArt } from '../scene/pieces.ts';

export type ZooHudProps = HudProps<ZooView, ZooEvent, ZooLayout>;

export function CardNotes({ cards, options }: { cards: readonly ZooCard[]; options: ZooOptions }) {
  const kinds = [...new Set(cards)];
  return (
    <div class={kinds.length > 4 ? 'notes many' : 'notes'}>
      {kinds.map((card) => {
        const copies = cards.filter((other) => other === card).length;
        return (
          <CardNote
            key={card}
            picture={<Painted art={faceArt(card, 28, options)} />}
            name={cardName(card) + (copies > 1 ? ` ×${copies}` : '')}
          >
            {effectOf(card, options)}
          </CardNote>
        );
      })}
    </div>
  );
}

/** A claim as a number and a face. */
export function Boast({ claim: { count, animal } }: { claim: Claim }) {
  return (
    <span class={`boast digits-${String(count).length}`}>
      <b>{count}</b>
      <Picture name={animal} />
    </span>
  );
}
