import { CARD_ASPECT } from '../../../art/card.ts';
import { clamp } from '../../../art/maths.ts';
import { pictureArt } from '../../../art/pictures.ts';
import { badgeArt, puffArt } from '../../../art/shapes.ts';
import { audio } from '../../../audio/audio.ts';
import type { Cue } from '../../../audio/sounds.ts';
import { itemAt, lastOf, range } from '../../../core/lists.ts';
import { type Act, faceOf, scaleOf, shockWave, sparkle } from '../../../scene/act.ts';
import { centreOf, type Point, pointIn } from '../../../scene/geometry.ts';
import { cardFace, PILE_COLOURS } from '../art/cards.ts';
import { topCardArt } from '../art/labels.ts';
import { type AbraCard, EFFECTS } from '../engine/cards.ts';
import { playsOn } from '../engine/odds.ts';
import type { AbraEvent, AbraView } from '../engine/types.ts';
import { type AbraLayout, deskCards } from './layout.ts';
import { deskCardId, peekId, pileId } from './pieces.ts';
import { dimTable, holdCard, showRelief } from './suspense.ts';
import { DRAW_MS, holdOf, RISKY_MS } from './timing.ts';

export type AbraAct = Act<AbraView, AbraEvent, AbraLayout>;
export type EventOf<Type> = Extract<AbraEvent, { type: Type }>;

function cueOf(card: AbraCard): Cue {
  const { rabbits, cats, wool, potions } = EFFECTS[card];
  if (rabbits > 0) return 'rabbit';
  if (cats > 0) return 'cat';
  return wool > 0 ? 'wool' : potions > 0 ? 'potion' : 'grimoire';
}

/** What is on the card leaps out of the hat. */
function conjure(act: AbraAct, card: AbraCard, at: Point, width: number): void {
  const { effects, layout } = act;
  const { rabbits, cats, potions } = EFFECTS[card];
  const leapers = rabbits + cats;
  const top = { x: at.x, y: at.y - width * 0.55 };
  audio.play(cueOf(card));
  for (const index of range(leapers)) {
    const x = top.x + (index - (leapers - 1) / 2) * width * 0.5;
    effects.pop(pictureArt(rabbits > 0 ? 'rabbit' : 'cat', width * 0.7), { x, y: top.y }, width * 0.6, 760);
  }
  if (cats > 0)
    effects.burst([puffArt(width * 0.4, '#4a3f66')], top, { count: 6, reach: width * 0.8, fall: -20 * layout.unit });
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
  const home = { ...faceOf(act, event.seat), ...scaleOf(0.3), alpha: 0.2 };
  await Promise.all([cat, wool].map((sprite) => motion.move(sprite, home, { duration: 300, ease: 'Cubic.In' })));
}

/** Where a card is turned over. One that is held grows, and stays clear of the plates and of the screen's edges. */
function turningPlace({ layout }: AbraAct, from: Point, isHeld: boolean) {
  const { piles, diplomas, field } = layout;
  const { y, width, height } = piles.green;
  if (!isHeld) return { x: from.x, y: from.y - height * 0.08, width: width * 1.2 };
  const top = itemAt(diplomas, 0).y;
  const grown = (y + height - top) / CARD_ASPECT / 1.1;
  const x = clamp(from.x, field.x + grown * 0.7, field.x + field.width - grown * 0.7);
  return { x, y: (top + y + height) / 2, width: grown };
}

export async function showDraw(act: AbraAct, event: EventOf<'drew'>): Promise<void> {
  const { motion, layout, before, after, effects } = act;
  const { seat, pile, card } = event;
  const place = layout.piles[pile];
  const hold = holdOf(before.view, event, after.desk);
  const longer = hold > 0 ? RISKY_MS : { lift: 0, show: 0 };
  // A kept card starts between the potion's two, since nobody else may see which of them it was.
  const start = { ...centreOf(place), ...(event.byPotion && { x: centreOf(layout.field).x }) };
  const { width, ...shownAt } = turningPlace(act, start, hold > 0);
  const flying = motion.extra(topCardArt(pile, width), { ...start, ...scaleOf(place.width / width) });
  const { cards, rabbits } = itemAt(after.view.apprentices, seat);
  const arriving = deskCardId(seat, cards.length - 1);

  const face = cardFace(card, pile, width);
  act.board.prepare([{ art: face }]);
  const lift = DRAW_MS.lift + longer.lift;
  const undim = hold > 0 ? dimTable(act, lift) : null;
  await Promise.all([
    motion.glide(
      act.pieces.filter(({ id }) => id !== arriving),
      { duration: lift },
    ),
    motion.move(flying, { ...shownAt, ...scaleOf(1) }, { duration: lift }),
  ]);
  if (hold > 0) await holdCard(act, flying, shownAt, seat, hold);
  audio.play('flip');
  await motion.flip(flying, face, DRAW_MS.flip);
  act.land();
  conjure(act, card, shownAt, place.width);
  if (!playsOn(after.view, seat)) act.cast.react(seat, 'caught');
  else if (hold > 0) showRelief(act, seat, { x: shownAt.x, y: shownAt.y + width * 0.55 });
  else act.cast.react(seat, EFFECTS[card].cats > 0 ? 'worried' : 'glad', 600);
  await motion.wait(DRAW_MS.show + longer.show);

  const slot = seat === after.desk ? lastOf(deskCards(layout, cards.length)) : null;
  const end = slot
    ? { ...centreOf(slot), ...scaleOf(slot.width / flying.art.width) }
    : { ...pointIn(itemAt(layout.seats, seat).head, 0.5, 1.1), ...scaleOf(0.3), angle: 14 };
  audio.play('slide');
  await Promise.all([
    motion.move(flying, end, { duration: DRAW_MS.slide, ease: 'Cubic.InOut' }),
    undim?.(DRAW_MS.slide),
  ]);
  act.board.remove(flying);
  act.layer.place(act.pieces);
  if (EFFECTS[card].rabbits > 0) {
    const total = badgeArt(String(rabbits), 30 * layout.unit, { fill: '#ffffff', ink: '#2a1a55' });
    effects.pop(total, end, slot ? 34 * layout.unit : 0, 700);
  }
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
