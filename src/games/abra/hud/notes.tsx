import { abraText } from '../../../../generated/text/abra-table.ts';
import type { PictureName } from '../../../art/picture-names.ts';
import { indexesOf, range } from '../../../core/lists.ts';
import { CardNote } from '../../../ui/card-notes.tsx';
import type { HudProps } from '../../../ui/hud.ts';
import { Painted, Picture } from '../../../ui/picture.tsx';
import { cardFace } from '../art/cards.ts';
import { effectOf } from '../describe.ts';
import { type AbraCard, CARDS, type Pile } from '../engine/cards.ts';
import { roomForCats } from '../engine/marking.ts';
import type { AbraOptions } from '../engine/options.ts';
import type { AbraEvent, AbraView, Holding } from '../engine/types.ts';
import type { AbraLayout } from '../scene/layout.ts';

export type AbraHudProps = HudProps<AbraView, AbraEvent, AbraLayout>;

interface CardNotesProps {
  readonly cards: readonly { card: AbraCard; pile: Pile }[];
  readonly options: AbraOptions;
}

/** Each different card among some, with how many there are and what it does. */
export function CardNotes({ cards, options }: CardNotesProps) {
  const names = cards.map(({ card }) => card);
  const kinds = CARDS.flatMap((card) => cards.find((held) => held.card === card) ?? []);
  return (
    <div class={kinds.length > 4 ? 'notes many' : 'notes'}>
      {kinds.map(({ card, pile }, index) => {
        const effect = effectOf(card, options);
        const isFirstOfItsSort = kinds.findIndex((other) => effectOf(other.card, options) === effect) === index;
        const copies = indexesOf(names, card).length;
        const name = abraText().cards[card] + (copies > 1 ? ` ×${copies}` : '');
        return (
          <CardNote key={card} picture={<Painted art={cardFace(card, pile, 28)} />} name={name}>
            {isFirstOfItsSort && effect}
          </CardNote>
        );
      })}
    </div>
  );
}

export function Counted({ picture, count }: { picture: PictureName; count: number | string }) {
  return (
    <span class="counted">
      <Picture name={picture} />
      <b key={count}>{count}</b>
    </span>
  );
}

/** A rival's baskets. Wool adds baskets, and a cat beyond them is the one that failed. */
export function Baskets({ holding }: { holding: Holding }) {
  const { cats, wool } = holding;
  const baskets = cats + roomForCats(holding);
  return (
    <span class="baskets">
      {range(Math.max(baskets, cats)).map((index) => (
        <span key={index} class={`basket ${index >= baskets ? 'over' : index < cats ? 'filled' : ''}`}>
          <Picture name={index < cats ? 'cat' : index < baskets - wool ? 'basket' : 'wool'} />
        </span>
      ))}
    </span>
  );
}
