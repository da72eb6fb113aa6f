import './piles.css';
import { abraText } from '../../../../generated/text/abra-table.ts';
import { tableText } from '../../../../generated/text/page.ts';
import { itemAt } from '../../../core/lists.ts';
import { selection } from '../../../scene/selection.ts';
import { CardStrip } from '../../../ui/card-notes.tsx';
import { boxStyle, Control } from '../../../ui/control.tsx';
import { useWatch } from '../../../ui/hooks.ts';
import { useSettings } from '../../../ui/storage.ts';
import { cardFace } from '../art/cards.ts';
import { pileContents, pileFacts } from '../describe.ts';
import { PILES, type Pile } from '../engine/cards.ts';
import { DRAW_MOVES, KEEP_MOVES, POTION_MOVES } from '../engine/moves.ts';
import { drawOdds, fateOf, playsOn } from '../engine/odds.ts';
import { POTION_MODE, peekId, pileId } from '../scene/pieces.ts';
import { type AbraHudProps, CardNotes, Counted } from './notes.tsx';

function Odds({ hud, pile }: { hud: AbraHudProps; pile: Pile }) {
  const { view, desk } = hud.status.shown;
  const cards = view.piles[pile];
  const odds = drawOdds(view, desk, pile);
  const isIn = useSettings().odds && playsOn(view, desk);
  const danger = odds.fail === 0 ? 'none' : odds.fail < 0.35 ? 'some' : 'high';
  return (
    <>
      <span class="contents">
        {pileContents(view, pile).map(({ kind, count }) => (
          <Counted key={kind} picture={kind} count={count} />
        ))}
        {cards.length === 0 && abraText().empty}
      </span>
      {isIn && cards.length > 0 && (
        <span class={`risk risk-${danger}`}>
          {odds.fail === 0 ? abraText().safe : abraText().risk({ share: odds.fail })}
        </span>
      )}
    </>
  );
}

export function Piles({ hud }: { hud: AbraHudProps }) {
  const { status, layout, play } = hud;
  const { view, desk } = status.shown;
  const text = abraText();
  const forPotion = useWatch(selection).selected === POTION_MODE;
  const showsOdds = useSettings().odds;
  return PILES.map((pile, index) => {
    const move = (forPotion ? POTION_MOVES : DRAW_MOVES)[pile];
    const isOffered = status.moves.includes(move);
    const [name, facts] = [text.pileName({ pile }), pileFacts(view, desk, pile, showsOdds)];
    const heading = isOffered ? (forPotion ? text.look : text.draw)({ pile }) : name;
    const explain = () => (
      <>
        <h3>{name}</h3>
        <p>{facts.join(tableText().stop)}</p>
        {view.laidOpen ? (
          <CardStrip arts={view.laidOpen[pile].map((card) => cardFace(card, pile, 34))} label={tableText().inOrder} />
        ) : (
          <CardNotes cards={view.piles[pile].map((card) => ({ card, pile }))} />
        )}
      </>
    );
    return (
      <div key={pile}>
        <Control
          rect={layout.piles[pile]}
          class="over-card"
          label={[heading, ...facts].join(tableText().stop)}
          onPress={isOffered && (() => play(move))}
          move={move}
          pointed={hud.guidance?.moves[0] === move}
          shortcut={String(index + 1)}
          piece={pileId(pile)}
          explain={explain}
        />
        <Control rect={layout.odds[pile]} class="odds" label={name} explain={explain} attributes={{ tabIndex: -1 }}>
          <Odds hud={hud} pile={pile} />
        </Control>
      </div>
    );
  });
}

/** The two cards that a potion shows, for the one who may see them. */
export function Peek({ hud, pile }: { hud: AbraHudProps; pile: Pile }) {
  const { status, layout, play } = hud;
  const { view, desk } = status.shown;
  const text = abraText();
  return view.peek?.map((card, depth) => {
    const [move, place, fate] = [itemAt(KEEP_MOVES, depth), itemAt(layout.peek, depth), fateOf(view, desk, card)];
    return (
      <div key={move}>
        <Control
          rect={place.card}
          class="over-card"
          label={[text.keep({ card: text.cards[card] }), text.fates[fate]].join(tableText().stop)}
          onPress={status.moves.includes(move) && (() => play(move))}
          move={move}
          pointed={hud.guidance?.moves[0] === move}
          shortcut={String(depth + 1)}
          piece={peekId(depth)}
          explain={() => <CardNotes cards={[{ card, pile }]} />}
        />
        <p class="peek-caption" style={boxStyle(place.caption)} aria-hidden="true">
          <span class={`risk fate-${fate}`}>{text.fates[fate]}</span>
        </p>
      </div>
    );
  });
}
