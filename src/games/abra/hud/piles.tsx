import './piles.css';
import { abraText } from '../../../../generated/text/abra-table.ts';
import { tableText } from '../../../../generated/text/page.ts';
import { TINY_CARD } from '../../../art/card.ts';
import { itemAt } from '../../../core/lists.ts';
import { selection } from '../../../scene/selection.ts';
import { boxStyle, Control } from '../../../ui/control.tsx';
import { useWatch } from '../../../ui/hooks.ts';
import { Icon, Painted } from '../../../ui/picture.tsx';
import { useSettings } from '../../../ui/storage.ts';
import { cardFace } from '../art/cards.ts';
import { crossArt } from '../art/desk.ts';
import { pileContents, pileFacts } from '../describe.ts';
import { type AbraCard, PILES, type Pile } from '../engine/cards.ts';
import { DRAW_MOVES, KEEP_MOVES, POTION_MOVES } from '../engine/moves.ts';
import { drawOdds, fateOf, playsOn } from '../engine/odds.ts';
import { stackOf } from '../scene/layout.ts';
import { POTION_MODE, peekId, pileId } from '../scene/pieces.ts';
import { type AbraHudProps, CardNotes, Counted } from './notes.tsx';

export const HIGH_RISK = 0.35;

interface PileProps {
  readonly hud: AbraHudProps;
  readonly pile: Pile;
}

/** What a pile's tag says: the risk of a draw, and for those who count, what is left. */
function Tag({ hud, pile }: PileProps) {
  const { view, desk } = hud.status.shown;
  const text = abraText();
  const { odds: showsOdds, counts: showsCounts } = useSettings();
  const { fail } = drawOdds(view, desk, pile);
  if (view.piles[pile].length === 0) return <span class="plaque">{text.empty}</span>;
  const hasRisk = showsOdds && playsOn(view, desk);
  const danger = !hasRisk ? '' : fail === 0 ? 'risk-none' : fail < HIGH_RISK ? 'risk-some' : 'risk-high';
  return (
    <span class={`plaque ${danger} ${showsCounts ? 'counting' : ''}`}>
      {showsCounts ? (
        <span class="contents">
          {pileContents(view, pile).map(({ kind, count }) => (
            <Counted key={kind} picture={kind} count={count} />
          ))}
        </span>
      ) : (
        <Icon name="search" />
      )}
      {hasRisk && <span class="risk">{fail === 0 ? text.safe : text.risk({ share: fail })}</span>}
    </span>
  );
}

/** Every card that is left in a pile, in its order only in an open replay. Those that would fail are crossed. */
export function CardsLeft({ hud: { status, layout }, pile, showsOdds }: PileProps & { showsOdds: boolean }) {
  const { view, desk } = status.shown;
  const text = abraText();
  const cards = view.laidOpen?.[pile] ?? view.piles[pile];
  const isFatal = (card: AbraCard) => showsOdds && playsOn(view, desk) && fateOf(view, desk, card) === 'fail';
  return (
    <>
      <h3>{text.pileName({ pile })}</h3>
      <p class="spoken">{pileFacts(view, desk, pile, showsOdds).join(tableText().stop)}</p>
      <p aria-hidden="true">{view.laidOpen ? tableText().inOrder : text.left({ count: cards.length })}</p>
      <div class="cards-left">
        {cards.map((card, index) => (
          <span key={index}>
            <Painted art={cardFace(card, pile, Math.min(TINY_CARD - 1, 42 * layout.unit))} />
            {isFatal(card) && <Painted art={crossArt(24)} />}
          </span>
        ))}
      </div>
      {cards.some(isFatal) && (
        <p class="plaque fate-fail" aria-hidden="true">
          {text.crossedFail}
        </p>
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
    const tag = layout.tags[pile];
    const isOffered = status.moves.includes(move);
    const [name, facts] = [text.pileName({ pile }), pileFacts(view, desk, pile, showsOdds)];
    const heading = isOffered ? (forPotion ? text.look : text.draw)({ pile }) : name;
    const explain = () => (
      <>
        <h3>{name}</h3>
        <p>{facts.join(tableText().stop)}</p>
        <CardNotes cards={view.piles[pile].map((card) => ({ card, pile }))} options={view.options} />
      </>
    );
    return (
      <div key={pile}>
        <Control
          rect={stackOf(layout, pile, view.piles[pile].length)}
          class={`over-card pile ${forPotion ? 'by-potion' : ''} ${status.activity === 'input' ? 'asked' : ''}`}
          label={[heading, ...facts].join(tableText().stop)}
          onPress={isOffered && (() => play(move))}
          move={move}
          pointed={hud.guidance?.moves[0] === move}
          shortcut={String(index + 1)}
          piece={pileId(pile)}
          explain={explain}
        />
        {!hud.isScripted && (
          <Control
            rect={tag}
            class={`pile-tag any-time ${tag.height > tag.width ? 'upright' : ''}`}
            label={text.whatIsLeft({ pile })}
            explain={() => <CardsLeft hud={hud} pile={pile} showsOdds={showsOdds} />}
          >
            <Tag hud={hud} pile={pile} />
          </Control>
        )}
      </div>
    );
  });
}

/** The two cards that a potion shows, for the one who may see them. */
export function Peek({ hud, pile }: PileProps) {
  const { status, layout, play } = hud;
  const { view, desk } = status.shown;
  const text = abraText();
  return view.peek?.map((card, depth) => {
    const [move, place, fate] = [itemAt(KEEP_MOVES, depth), itemAt(layout.peek, depth), fateOf(view, desk, card)];
    return (
      <div key={move}>
        <Control
          rect={place.card}
          class="over-card pile by-potion"
          label={[text.keep({ card: text.cards[card] }), text.fates[fate]].join(tableText().stop)}
          onPress={status.moves.includes(move) && (() => play(move))}
          move={move}
          pointed={hud.guidance?.moves[0] === move}
          shortcut={String(depth + 1)}
          piece={peekId(depth)}
          explain={() => <CardNotes cards={[{ card, pile }]} options={view.options} />}
        />
        {status.playing?.type !== 'drew' && (
          <p class="peek-caption" style={boxStyle(place.caption)} aria-hidden="true">
            <span class={`plaque fate-${fate}`}>{text.fates[fate]}</span>
          </p>
        )}
      </div>
    );
  });
}
