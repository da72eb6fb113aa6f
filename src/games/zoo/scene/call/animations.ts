import type { Art, Piece } from '../../../../art/piece.ts';
import { badgeArt, confettiArt, ringArt } from '../../../../art/shapes.ts';
import { audio } from '../../../../audio/audio.ts';
import { itemAt, lastOf, range } from '../../../../core/lists.ts';
import { faceOf, scaleOf, shockWave, sparkle } from '../../../../scene/act.ts';
import { centreOf, pointIn, rectAround } from '../../../../scene/geometry.ts';
import { ACCENT } from '../../../../scene/seat-pieces.ts';
import { cardBack } from '../../art/cards.ts';
import { lightIn, raysArt } from '../../art/lights.ts';
import { callMatters, isFaceOff, OPENING_MS, partiesOf } from '../../drama.ts';
import { finalTally } from '../../engine/counting.ts';
import type { Twist, ZooEvent } from '../../engine/types.ts';
import { turnedCards } from '../../engine/view.ts';
import type { EventOf, ZooAct } from '../bidding.ts';
import { revealedCards, seatsInFaceOff, stackIn, type ZooLayout } from '../layout.ts';
import { faceArt, openCardAt, pileAngle, pileCardId } from '../pieces.ts';
import { facesInCall } from '../poses.ts';
import { COUNT, REACHED } from './meter.ts';
import { faceOffPieces, TWIST_COLOURS } from './pieces.ts';
import { timingOf } from './timing.ts';

const RED = '#ff6b6b';
/** A card that has less time than this is turned without a flip, which would only flicker. */
const SHORTEST_FLIP_MS = 110;

/** Badges and the meter's steps spring up where they belong. */
const popIn = (piece: Piece) => (/^(value|mask|step):/.test(piece.id) ? { ...piece, ...scaleOf(0.1) } : null);

/** The wave that spreads from a caller. */
export const callWaveArt = ({ unit }: ZooLayout) => ringArt(260 * unit, RED);

async function showCall(act: ZooAct, { caller, bid }: EventOf<'called'>): Promise<void> {
  const { motion, layout, cast, after } = act;
  audio.play('call');
  act.land();
  act.shake(200);
  act.effects.wave(callWaveArt(layout), faceOf(act, caller));
  cast.lookAt(bid.seat);
  if (!isFaceOff(after.view)) return motion.wait(220);

  cast.say(caller, 'doubt');
  const pile = stackIn(layout.pile);
  const fromPile = ({ id, art }: Piece) =>
    id.startsWith('pile:') ? { ...centreOf(pile), ...scaleOf(pile.width / art.width) } : null;
  // The plates are under their words at once, and only the cards travel.
  act.layer.place(act.pieces.filter(({ id }) => id.startsWith('plate:')));
  await Promise.all([
    motion.glide(act.pieces, { duration: 320 }, fromPile),
    motion.wait(callMatters(after) ? OPENING_MS : 480),
  ]);
}

/** One card's turn: its face, and the table once it has been counted. */
interface Turn {
  readonly index: number;
  readonly face: Art;
  readonly pieces: readonly Piece[];
  readonly was: number;
  readonly count: number;
}

/** The cards that this step turns, with all their art baked now, so that no frame between them has to. */
function prepareTurns({ before, after, layout, cast, board }: ZooAct): Turn[] {
  const cards = turnedCards(after.view);
  const { width } = itemAt(revealedCards(layout, after.view.pile.length), 0);
  const countOf = (length: number) =>
    finalTally(cards.slice(0, length), lastOf(after.view.bids).animal, after.view.options).count;
  return range(cards.length)
    .slice(turnedCards(before.view).length)
    .map((index) => {
      const face = faceArt(itemAt(cards, index), width, after.view.options, layout);
      const pieces = faceOffPieces(after, layout, cast.faces, index + 1);
      board.prepare([...pieces, { id: 'face', art: face, x: 0, y: 0 }]);
      return { index, face, pieces, was: countOf(index), count: countOf(index + 1) };
    });
}

/** Turns one card face up, unless it lies so. Until its face shows, this is the same for every card. */
async function turnCard({ motion, layer, board, after }: ZooAct, { index, face }: Turn): Promise<void> {
  if (openCardAt(after.view, index)) return;
  const timing = timingOf(after);
  if (index === after.view.pile.length - 1) {
    if (callMatters(after)) audio.play('drumroll');
    await motion.pulse(pileCardId(index), 1.12, timing.lastCard);
  }
  const sprite = layer.find(pileCardId(index));
  audio.play('flip');
  if (sprite && timing.card >= SHORTEST_FLIP_MS) await motion.flip(sprite, face, timing.card * 0.45);
  else if (sprite) board.repaint(sprite, face);
}

/** Brings the badges, the meter and the two faces up to date with a card that has been turned. */
async function recount(act: ZooAct, { index, pieces, was, count }: Turn, duration: number): Promise<void> {
  const { motion, layout, cast } = act;
  const { view } = act.after;
  const bid = lastOf(view.bids);
  const faces = facesInCall(view, index + 1, count);
  for (const [side, seat] of partiesOf(view).entries()) cast.express(seat, itemAt(faces, side));
  if (count !== was) audio.play('tick', { rate: 0.8 + 0.8 * Math.min(1.2, count / bid.count) });
  if (was < bid.count && count >= bid.count) sparkle(act, centreOf(layout.meter), REACHED, 8);
  const hasTimeToSwell = count !== was && duration >= SHORTEST_FLIP_MS;
  await Promise.all([
    motion.glide(pieces, { duration, ease: 'Back.Out' }, popIn),
    ...(hasTimeToSwell ? [motion.pulse(pileCardId(index), 1.2, duration), motion.pulse(COUNT, 1.4, duration)] : []),
    motion.wait(duration),
  ]);
}

async function showRun(act: ZooAct): Promise<void> {
  const { card } = timingOf(act.after);
  for (const turn of prepareTurns(act)) {
    await turnCard(act, turn);
    await recount(act, turn, card < SHORTEST_FLIP_MS ? card : card * 0.55);
  }
}

/** A function card or a ban steps forward, and the cards that are already turned are counted again. */
async function showTwist(act: ZooAct, event: Twist): Promise<void> {
  const { motion, layout, board, after } = act;
  const card = event.type === 'banned' ? 'ban' : event.card;
  const turn = lastOf(prepareTurns(act));
  const { index } = turn;
  const { twist } = timingOf(after);
  const colour = TWIST_COLOURS[card];
  const place = itemAt(revealedCards(layout, after.view.pile.length), index);
  await turnCard(act, turn);
  audio.play(card === 'ban' ? 'ban' : 'unify');
  act.land();
  if (event.count === event.was) {
    shockWave(act, centreOf(place), colour, 200);
    await Promise.all([recount(act, turn, twist * 0.4), motion.pulse(pileCardId(index), 1.35, twist)]);
    return;
  }

  const middle = centreOf(layout.reveal);
  const width = Math.max(place.width * 1.55, Math.min(layout.reveal.height * 0.62, 150 * layout.unit));
  const face = faceArt(card, width, after.view.options);
  const inPlace = { ...centreOf(place), ...scaleOf(place.width / face.width), angle: 0 };
  const light = lightIn('rays', raysArt(colour), rectAround(middle, face.height * 2.6, face.height * 2.6));
  const rays = motion.extra(light.art, { ...light, alpha: 0 });
  const large = motion.extra(face, inPlace);
  const lifted = act.layer.find(pileCardId(index));
  if (lifted) board.pose(lifted, { ...centreOf(place), alpha: 0 });
  await Promise.all([
    motion.move(large, { ...middle, ...scaleOf(1), angle: -4 }, { duration: twist * 0.45, ease: 'Back.Out' }),
    motion.move(rays, { alpha: 1, angle: 20 }, { duration: twist }),
  ]);
  board.remove(rays);
  act.shake(220);
  shockWave(act, middle, colour, 460);
  const change = event.count - event.was;
  const style = { fill: colour, ink: '#2a1636' };
  const badge = badgeArt(`${change > 0 ? '+' : '-'}${Math.abs(change)}`, layout.meter.height * 0.5, style);
  act.effects.pop(badge, { x: layout.meter.x + layout.meter.height * 0.55, y: layout.meter.y }, 20 * layout.unit);
  await Promise.all([
    motion.move(large, inPlace, { duration: twist * 0.3 }).then(() => board.remove(large)),
    recount(act, turn, twist * 0.5),
    motion.wait(twist),
  ]);
}

/** A pile of one card is turned where it lies. */
async function showOnlyCard({ motion, layer, pieces, after }: ZooAct): Promise<void> {
  if (openCardAt(after.view, 0)) return;
  const [sprite, piece] = [layer.find(pileCardId(0)), pieces.find(({ id }) => id === pileCardId(0))];
  audio.play('flip');
  if (sprite && piece) await motion.flip(sprite, piece.art, 200);
}

async function showVerdict(act: ZooAct, { bid, loser }: EventOf<'judged'>): Promise<void> {
  const { motion, layout, cast, after } = act;
  const wasCaught = loser === bid.seat;
  const winner = partiesOf(after.view).find((seat) => seat !== loser) ?? loser;
  act.land();
  // The stamp takes this long to fall.
  await Promise.all([motion.glide(act.pieces, { duration: 160 }), motion.wait(200)]);
  audio.play('stamp');
  audio.play(wasCaught ? 'caught' : 'truth');
  if (!isFaceOff(after.view)) return;
  act.shake(callMatters(after) ? 260 : 120);
  shockWave(act, centreOf(layout.stamp), wasCaught ? RED : REACHED, 360);
  sparkle(act, faceOf(act, winner));
  if (callMatters(after)) {
    const confetti = [ACCENT, REACHED, '#ff8ad0'].map((colour) => confettiArt(16 * layout.unit, colour));
    act.effects.burst(confetti, faceOf(act, winner), { count: 18, reach: 130 * layout.unit, duration: 1200 });
  }
  cast.react(winner, 'gloating');
  // On a narrow stage the stamp would lie over their words.
  if (layout.mode === 'wide') {
    cast.say(winner, 'good');
    cast.say(loser, 'bad');
  }
  await motion.wait(200);
}

function piecesBefore({ before, layout, cast, pieces }: ZooAct): readonly Piece[] {
  if (!isFaceOff(before.view)) return pieces;
  return faceOffPieces(
    before,
    { ...layout, seats: seatsInFaceOff(layout.seats, layout.faceOff, before.view) },
    cast.faces,
  );
}

/** The pile flies to the loser's plate, and the table comes back. */
async function showCollection(act: ZooAct, { loser, taken }: EventOf<'collected'>): Promise<void> {
  const { motion, layout, layer, board, effects } = act;
  const step = Math.min(40, 260 / taken);
  const plate = layer.find(`plate:${loser}`);
  const { x, y } = plate ? board.poseOf(plate) : faceOf(act, loser);
  const cards = range(taken).flatMap((index) => {
    const sprite = layer.find(pileCardId(index));
    return sprite ? [motion.extra(cardBack(sprite.art.width), board.poseOf(sprite))] : [];
  });
  const isOfPile = ({ id }: Piece) => /^(pile|glow|value|mask|owner):/.test(id);
  layer.place(piecesBefore(act).filter((piece) => !isOfPile(piece)));
  audio.play('slide');
  await Promise.all(
    cards.map(async (card, index) => {
      const end = { x, y, ...scaleOf(20 / card.art.width), angle: pileAngle(index) * 6 };
      await motion.move(card, end, { duration: 320, delay: index * step, ease: 'Cubic.In' });
      board.remove(card);
    }),
  );
  act.land();
  layer.place(act.pieces);
  audio.play('penalty');
  const home = pointIn(itemAt(layout.seats, loser).plate, 0.5, 0);
  shockWave(act, home, RED);
  act.cast.react(loser, 'sad', 900);
  effects.pop(badgeArt(`+${taken}`, 30 * layout.unit, { fill: '#d92d3c', ink: '#ffffff' }), home, 36 * layout.unit);
}

export type CallEvent = Exclude<ZooEvent, { type: 'dealt' | 'cardAdded' | 'claimed' | 'ended' }>;

export function showCallStep(act: ZooAct, event: CallEvent): Promise<void> {
  if (event.type === 'called') return showCall(act, event);
  if (event.type === 'judged') return showVerdict(act, event);
  if (event.type === 'collected') return showCollection(act, event);
  if (!isFaceOff(act.after.view)) return showOnlyCard(act);
  return event.type === 'counted' ? showRun(act) : showTwist(act, event);
}
