import { zooText } from '../../../generated/text/zoo-table.ts';
import type { Shown } from '../../charts/shown.ts';
import { isOneOf, itemAt, lastOf } from '../../core/lists.ts';
import type { GameEvent, Seat } from '../../core/rules.ts';
import { listed } from '../../text/language.ts';
import { inOneParagraph } from '../../text/paragraph.ts';
import type { Profile } from '../../ui/profiles.ts';
import { describeWinners } from '../../ui/sentences.ts';
import { profilesAt } from '../../ui/stand-ins.ts';
import { ANIMALS, type Animal, FACES, type FunctionCard, type ZooCard } from './engine/cards.ts';
import { bansIn, finalTally, functionCardsIn, isWild } from './engine/counting.ts';
import type { ZooOptions } from './engine/options.ts';
import type { Bid, Twist, ZooEvent, ZooView } from './engine/types.ts';

export function cardName(card: ZooCard): string {
  const { kind, count } = FACES[card];
  if (isOneOf(ANIMALS, kind)) return zooText().animals({ count, animal: kind });
  return kind === 'wild' ? zooText().wilds({ count }) : zooText().captions[kind];
}

export function effectOf(card: ZooCard, options: ZooOptions): string {
  if (isWild(card, options)) return zooText().effects.wild;
  const { kind } = FACES[card];
  return zooText().effects[isOneOf(ANIMALS, kind) ? 'animal' : kind];
}

/** Whom to name for one of this round's claims. */
export function profilesAtBid({ count, animal }: Bid, log: readonly ZooEvent[], profiles: readonly Profile[]) {
  const isClaim = (event: ZooEvent) =>
    event.type === 'claimed' && event.bid.count === count && event.bid.animal === animal;
  return profilesAt(log.findLast(isClaim), profiles);
}

export function describeBid(bid: Bid, profiles: readonly Profile[]): string {
  const text = zooText();
  return text.log.claimed[bid.from ?? 'none']({ ...itemAt(profiles, bid.seat), claim: text.animals(bid) });
}

const namesOf = (cards: readonly ZooCard[]) => listed(cards.map(cardName));

function describeUnifier(card: FunctionCard, animal: Animal): string {
  const text = zooText().showdown;
  return card === 'unify-species' ? text[card]({ animal }) : text[card];
}

/** What the function card or ban that a step of a call turned does. `cards` are those turned so far. */
export function describeTwist(event: Twist, cards: readonly ZooCard[]): string {
  const text = zooText().showdown;
  if (event.type === 'unified')
    return event.isBanned
      ? text.banned({ bans: bansIn(cards), cards: cardName(event.card) })
      : describeUnifier(event.card, event.bid.animal);
  if (event.effect === 'idle') return text.idleBan;
  return event.effect === 'paired'
    ? text.pairedBans({ bans: event.bans })
    : text.banned({ bans: event.bans, cards: namesOf(functionCardsIn(cards)) });
}

/** What the special cards of a called pile came to. */
export function explainCount(cards: readonly ZooCard[], animal: Animal, options: ZooOptions): string[] {
  const text = zooText().showdown;
  const [bans, functionCards] = [bansIn(cards), functionCardsIn(cards)];
  const { inForce } = finalTally(cards, animal, options);
  const notes = inForce.map((card) => describeUnifier(card, animal));
  if (bans > 0 && bans % 2 === 0) notes.unshift(text.pairedBans({ bans }));
  if (inForce.length < functionCards.length) notes.push(text.banned({ bans, cards: namesOf(functionCards) }));
  const has = (kind: string) => cards.some((card) => FACES[card].kind === kind);
  const didMiceCount = options.wildMice && has('mouse') && animal !== 'mouse' && !inForce.includes('unify-species');
  if (notes.length === 0 && has('wild')) notes.push(text.wilds({ animal }));
  return didMiceCount ? [...notes, text.mice({ animal })] : notes;
}

/** The arguments of a sentence about a call that name the claim, and whose it was. */
function claimOf(bid: Bid, profiles: readonly Profile[]) {
  const { name, isYou } = itemAt(profiles, bid.seat);
  return { claim: zooText().animals(bid), claimer: name, isYourClaim: isYou };
}

/** Of a call, the log keeps the claim, the count and the loser. What the cards were is for the players to remember. */
export function describeEvent(event: ZooEvent & GameEvent, seated: readonly Profile[]): string | null {
  const profiles = profilesAt(event, seated);
  const { log, animals } = zooText();
  const who = (seat: Seat) => itemAt(profiles, seat);
  switch (event.type) {
    case 'dealt':
      return log.dealt({ ...who(event.opener), round: event.round });
    case 'cardAdded':
      return event.openCard ? log.openCard({ card: cardName(event.openCard) }) : null;
    case 'claimed':
      return event.isTakenBack && event.bid.from
        ? log.claimedAfterBot({ ...who(event.bid.seat), claim: animals(event.bid) })
        : describeBid(event.bid, profiles);
    case 'called':
      return log.called({ ...who(event.caller), ...claimOf(event.bid, profiles) });
    case 'judged': {
      const { bid, count, loser, taken } = event;
      const verdict = loser === bid.seat ? log.caught : log.honest;
      return inOneParagraph([
        verdict({ found: animals({ ...bid, count }), claimed: bid.count }),
        log.takes({ ...who(loser), cards: taken }),
      ]);
    }
    case 'ended':
      return describeWinners(event.winners, profiles);
    default:
      return null;
  }
}

/** Of a past call, the table keeps only the claim and the count. */
export function describeLastCall({ history }: ZooView): string {
  const { lastCall, animals } = zooText();
  const round = history.at(-1);
  return round ? lastCall({ claim: animals(lastOf(round.bids)), count: round.count }) : '';
}

export function seatFacts(view: ZooView, seat: Seat): string[] {
  const text = zooText();
  const facts = [
    text.penalty({ score: itemAt(view.scores, seat), limit: view.options.limit }),
    text.inHand({ count: itemAt(view.handSizes, seat) }),
  ];
  return view.opener === seat ? [...facts, text.starter] : facts;
}

/** Says whose the known cards of the pile are. */
export function knownCardsHeading({ laidOpen, pile, seat }: ZooView): string {
  const text = zooText();
  if (laidOpen) return text.inPile;
  return pile.every((played) => played.card === null || played.seat === seat) ? text.mine : text.seen;
}

export function readTable({ view, log }: Shown<ZooView, ZooEvent>, profiles: readonly Profile[]): string[] {
  const text = zooText();
  const last = view.bids.at(-1);
  const known = view.pile.flatMap(({ card }) => (card ? [cardName(card)] : []));
  return [
    text.title({ round: view.round }),
    last ? describeBid(last, profilesAtBid(last, log, profiles)) : text.noClaim,
    text.pile({ count: view.pile.length }),
    ...(known.length > 0
      ? [view.showdown ? listed(known) : text.knownCards({ heading: knownCardsHeading(view), cards: listed(known) })]
      : []),
    text.deck({ count: view.deckSize }),
    ...(view.hand.length > 0 ? [text.hand({ cards: listed(view.hand.map(cardName)) })] : []),
    ...profiles.flatMap(({ name }, seat) => [name, ...seatFacts(view, seat)]),
  ];
}
