import { CARD_ASPECT } from '../../../art/card.ts';
import { clamp } from '../../../art/maths.ts';
import { pictureArt } from '../../../art/pictures.ts';
import type { Piece } from '../../../art/piece.ts';
import { puffArt } from '../../../art/shapes.ts';
import { audio } from '../../../audio/audio.ts';
import type { Cue } from '../../../audio/sounds.ts';
import { itemAt } from '../../../core/lists.ts';
import { type Act, faceOf, isAtDesk, scaleOf, shockWave, sparkle } from '../../../scene/act.ts';
import { centreOf, type Point, pointIn } from '../../../scene/geometry.ts';
import { cardFace, PILE_COLOURS } from '../art/cards.ts';
import { topCardArt } from '../art/labels.ts';
import { type AbraCard, EFFECTS, type Pile } from '../engine/cards.ts';
import { playsOn } from '../engine/odds.ts';
import type { AbraEvent, AbraView } from '../engine/types.ts';
import { hopHome } from './hopping.ts';
import type { AbraLayout } from './layout.ts';
import { peekId, pileId } from './pieces.ts';
import { dimTable, holdCard, showRelief } from './suspense.ts';
import { DRAW_MS, holdOf, hopOf, RISKY_MS, UNCOVER_MS, uncovers } from './timing.ts';

export type AbraAct = Act<AbraView, AbraEvent, AbraLayout>;
export type EventOf<Type> = Extract<AbraEvent, { type: Type }>;

function cueOf(card: AbraCard): Cue {
  const { rabbits, cats, wool, potions } = EFFECTS[card];
  if (rabbits > 0) return 'rabbit';
  if (cats > 0) return 'cat';
  return wool > 0 ? 'wool' : potions > 0 ? 'potion' : 'grimoire';
}

/** The sound and the dust of a card that has just been turned over. */
function conjure(act: AbraAct, card: AbraCard, at: Point, width: number): void {
  const { cats, potions } = EFFECTS[card];
  const top = { x: at.x, y: at.y - width * 0.55 };
  audio.play(cueOf(card));
  if (cats > 0) act.effects.burst([puffArt(width * 0.3, '#4a3f66')], top, { count: 6, reach: width * 0.7 });
  else sparkle(act, top, potions > 0 ? '#7ff0ff' : undefined, 8);
}

async function catchCat(act: AbraAct, event: EventOf<'drew'>): Promise<void> {
  const { motion, layout } = act;
  const size = 64 * layout.unit;
  const at = centreOf(layout.piles[event.pile]);
  const cat = motion.extra(pictureArt('cat', size * 1.3), at);
  const wool = motion.extra(pictureArt('wool', size), faceOf(act, event.seat));
  await motion.move(
    wool,
    { x: at.x + size * 0.3, y: at.y + size * 0.4, angle: 170 },
    { duration: 320, ease: 'Quad.In' },
  );
  audio.play('catch');
  shockWave(act, at, '#7cc0ff');
  act.cast.react(event.seat, 'sly');
  await motion.move(cat, { angle: -24, ...scaleOf(1.15) }, { duration: 260, ease: 'Back.Out' });
  const basket = isAtDesk(act, event.seat) ? centreOf(layout.baskets) : faceOf(act, event.seat);
  const home = { ...basket, ...scaleOf(0.3), alpha: 0.2 };
  await Promise.all([cat, wool].map((sprite) => motion.move(sprite, home, { duration: 300, ease: 'Cubic.In' })));
}

/** How wide a card is when it is turned over. One that is held grows more. */
function turnedWidth({ piles: { green }, unit, seatless }: AbraLayout, isHeld: boolean): number {
  if (seatless) return green.width * (isHeld ? 1.4 : 1.25);
  return green.width + Math.max(green.width * 0.2, 30 * unit) * (isHeld ? 1 : 0.35);
}

/** Where a card is turned over, clear of the plates and the screen's edges. */
function turningPlace({ field, screen, unit }: AbraLayout, from: Point, width: number): Point {
  const x = clamp(from.x, width * 0.62, screen.width - width * 0.62);
  return { x, y: Math.max(from.y, field.y + (width * CARD_ASPECT) / 2 - 8 * unit) };
}

/** The table while a card is in the air and face down: nothing on it tells yet what the card is. */
function tableUnder({ before, after, arrange }: AbraAct, pile: Pile): Piece[] {
  const piles = after.view.piles[pile].length === 0 ? after.view.piles : before.view.piles;
  const view = { ...after.view, apprentices: before.view.apprentices, piles };
  return arrange({ ...after, view });
}

async function takeCard(act: AbraAct, event: EventOf<'drew'>): Promise<void> {
  const { motion, layout, before, after } = act;
  const { seat, pile, card } = event;
  const place = layout.piles[pile];
  const hold = holdOf(before.view, event, after.desk);
  const longer = hold > 0 ? RISKY_MS : { lift: 0, show: 0 };
  // A kept card starts between the potion's two, since nobody else may see which of them it was.
  const start = centreOf(event.byPotion ? layout.field : place);
  const width = turnedWidth(layout, hold > 0);
  const shownAt = turningPlace(layout, start, width);
  const face = cardFace(card, pile, width);
  const liesOpen = before.view.options.openTops && before.view.knownTops[pile] === card;
  // Unless it is held, it keeps the pile's own picture, which is baked already, and grows as it turns over.
  const lying = liesOpen ? face : topCardArt(pile, before.view.piles[pile], hold > 0 ? width : place.width);
  const flying = motion.extra(lying, { ...start, ...scaleOf(place.width / lying.width) });
  act.board.prepare([{ art: face }]);

  const lift = DRAW_MS.lift + longer.lift;
  const undim = hold > 0 ? dimTable(act, lift) : null;
  await Promise.all([
    motion.glide(tableUnder(act, pile), { duration: lift }),
    motion.move(flying, { ...shownAt, ...scaleOf(1) }, { duration: lift }),
  ]);
  if (hold > 0) await holdCard(act, flying, shownAt, seat, hold);
  if (!liesOpen) {
    audio.play('flip');
    await motion.flip(flying, face, DRAW_MS.flip);
  }
  act.land();
  conjure(act, card, shownAt, place.width);
  if (!playsOn(after.view, seat)) act.cast.react(seat, 'caught');
  else if (hold > 0) showRelief(act, seat, { x: shownAt.x, y: shownAt.y + width * 0.55 });
  else act.cast.react(seat, EFFECTS[card].cats > 0 ? 'worried' : 'glad', 600);

  const look = DRAW_MS.show + longer.show + hopOf(event, after.desk);
  const putAway = async () => {
    await motion.wait(look);
    audio.play('slide');
    const { head, figure } = itemAt(layout.seats, seat);
    const end = { ...pointIn(head, 0.5, figure ? 1 : 0.5), ...scaleOf((head.width * 0.3) / width), angle: 14 };
    await motion.move(flying, end, { duration: DRAW_MS.slide, ease: 'Cubic.InOut' });
    act.board.remove(flying);
  };
  await Promise.all([putAway(), hopHome(act, event, shownAt, look + DRAW_MS.slide), undim?.(look)]);
}

/** An open top card is turned up only once the card before it has been put away. */
async function takeOpenTop(act: AbraAct, event: EventOf<'drew'>): Promise<void> {
  const { after, motion, layer } = act;
  const covered = { ...after, view: { ...after.view, knownTops: { ...after.view.knownTops, [event.pile]: null } } };
  // The pile's tag would tell the next card, so the words wait too.
  await takeCard({ ...act, after: covered, pieces: act.arrange(covered), land() {} }, event);
  const id = pileId(event.pile);
  const [sprite, top] = [layer.find(id), act.pieces.find((piece) => piece.id === id)];
  audio.play('flip');
  if (sprite && top) await motion.flip(sprite, top.art, UNCOVER_MS);
  act.land();
}

export async function showDraw(act: AbraAct, event: EventOf<'drew'>): Promise<void> {
  await (uncovers(act.before.view, event) && !act.after.view.laidOpen ? takeOpenTop : takeCard)(act, event);
  if (event.savedByWool) await catchCat(act, event);
}

export async function showPeek(act: AbraAct, { seat, pile }: EventOf<'peeked'>): Promise<void> {
  const { motion, layout } = act;
  const at = centreOf(layout.piles[pile]);
  const flask = motion.extra(pictureArt('potion', 70 * layout.unit), { ...faceOf(act, seat), ...scaleOf(0.4) });
  await motion.move(flask, { x: at.x, y: at.y - 30 * layout.unit, angle: 130, ...scaleOf(1) }, { duration: 340 });
  audio.play('potion');
  sparkle(act, at, '#7ff0ff', 14);
  shockWave(act, at, PILE_COLOURS[pile]);
  act.cast.react(seat, 'sly');
  const watcher = act.after.view.apprentices.findIndex(
    ({ status }, other) => other !== seat && other !== act.after.desk && status === 'in',
  );
  if (watcher >= 0) act.cast.say(watcher, 'doubt');
  await motion.pulse(pileId(pile), 1.08, 200);
  act.board.remove(flask);
  act.land();
  await motion.glide(act.pieces, { duration: 260 }, ({ id }) => (id === peekId(0) || id === peekId(1) ? at : null));
}
