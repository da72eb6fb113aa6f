import type { Shown } from '../../charts/shown.ts';
import { isOneOf, itemAt, lastOf } from '../../core/lists.ts';
import type { GameEvent, Seat } from '../../core/rules.ts';
import { listed } from '../../text/catalogue.ts';
import { tableText } from '../../text/en/table.ts';
import { nameOrYou, type Profile } from '../../ui/profiles.ts';
import { profilesAt } from '../../ui/stand-ins.ts';
import { ANIMALS, type Animal, FACES, LOSING_PENALTY, type ZooCard } from './engine/cards.ts';
import { bansIn, finalTally, functionCardsIn } from './engine/counting.ts';
import { endingOf } from './engine/round.ts';
import type { Bid, Twist, ZooEvent, ZooView } from './engine/types.ts';
import { zooText } from './text/en/table.ts';

export function cardName(card: ZooCard): string {
  const { kind, count } = FACES[card];
  if (isOneOf(ANIMALS, kind)) return zooText().animals({ count, animal: kind });
  return kind === 'wild' ? zooText().wilds(count) : zooText().captions[kind];
}

export function effectOf(card: ZooCard): string {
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
  return text.log.claimed[bid.from ?? 'none'](itemAt(profiles, bid.seat).name, text.animals(bid));
}

const namesOf = (cards: readonly ZooCard[]) => listed(cards.map(cardName));

/** What the function card or ban that a step of a call turned does. `cards` are those turned so far. */
export function describeTwist(event: Twist, cards: readonly ZooCard[]): string {
  const text = zooText().showdown;
  if (event.type === 'unified')
    return event.isBanned ? text.banned(bansIn(cards), cardName(event.card)) : text[event.card](event.bid.animal);
  if (event.effect === 'idle') return text.idleBan;
  return event.effect === 'paired'
    ? text.pairedBans(event.bans)
    : text.banned(event.bans, namesOf(functionCardsIn(cards)));
}

/** What the special cards of a called pile came to. */
export function explainCount(cards: readonly ZooCard[], animal: Animal): string[] {
  const text = zooText().showdown;
  const [bans, functionCards] = [bansIn(cards), functionCardsIn(cards)];
  const { inForce } = finalTally(cards, animal);
  const notes = inForce.map((card) => text[card](animal));
  if (bans > 0 && bans % 2 === 0) notes.unshift(text.pairedBans(bans));
  if (inForce.length < functionCards.length) notes.push(text.banned(bans, namesOf(functionCards)));
  return notes.length === 0 && cards.some((card) => FACES[card].kind === 'wild') ? [text.wilds(animal)] : notes;
}

/** Of a call, the log keeps the claim, the count and the loser. What the cards were is for the players to remember. */
export function describeEvent(event: ZooEvent & GameEvent, seated: readonly Profile[]): string | null {
  const profiles = profilesAt(event, seated);
  const { log, animals } = zooText();
  const name = (seat: Seat) => itemAt(profiles, seat).name;
  switch (event.type) {
    case 'dealt':
      return log.dealt(event.round, name(event.opener));
    case 'claimed':
      return event.isTakenBack && event.bid.from
        ? log.claimedAfterBot(name(event.bid.seat), animals(event.bid))
        : describeBid(event.bid, profiles);
    case 'called':
      return log.called(name(event.caller), nameOrYou(itemAt(profiles, event.bid.seat)), animals(event.bid));
    case 'judged': {
      const { bid, count, loser, taken } = event;
      return `${(loser === bid.seat ? log.caught : log.honest)(animals({ ...bid, count }), bid.count)} ${log.takes(name(loser), taken)}`;
    }
    case 'ended':
      return tableText()[event.winners.length > 1 ? 'shared' : 'won'](listed(event.winners.map(name)));
    default:
      return null;
  }
}

/** Of a past call, the table keeps only the claim and the count. */
export function describeLastCall({ history }: ZooView): string {
  const { lastCall, animals } = zooText();
  const round = history.at(-1);
  return round ? lastCall(animals(lastOf(round.bids)), round.count) : '';
}

/** The call that decided the match, and why it was the last. */
export function explainEnd({ view, log }: Shown<ZooView, ZooEvent>, profiles: readonly Profile[]): string {
  const { history, scores, handSizes, deckSize } = view;
  const { decidingCall, endings, fewestWins, animals } = zooText();
  const [round, ending] = [history.at(-1), endingOf(scores, handSizes, deckSize)];
  if (!round || !ending) return '';
  const { bids, pile, caller, count, loser } = round;
  const bid = lastOf(bids);
  const atCall = profilesAt(
    log.findLast(({ type }) => type === 'called'),
    profiles,
  );
  const name = (seat: Seat) => nameOrYou(itemAt(atCall, seat));
  return [
    decidingCall(name(caller), name(bid.seat), animals(bid), count),
    endings[ending](name(loser), pile.length, itemAt(scores, loser)),
    fewestWins,
  ].join(tableText().betweenSentences);
}

export function seatFacts(view: ZooView, seat: Seat): string[] {
  const text = zooText();
  const facts = [text.penalty(itemAt(view.scores, seat), LOSING_PENALTY), text.inHand(itemAt(view.handSizes, seat))];
  return view.opener === seat ? [...facts, text.starter] : facts;
}

export function readTable({ view, log }: Shown<ZooView, ZooEvent>, profiles: readonly Profile[]): string[] {
  const text = zooText();
  const last = view.bids.at(-1);
  const known = view.pile.flatMap(({ card }) => (card ? [cardName(card)] : []));
  return [
    text.title(view.round),
    last ? describeBid(last, profilesAtBid(last, log, profiles)) : text.noClaim,
    text.pile(view.pile.length),
    ...(known.length > 0 ? [view.showdown ? listed(known) : `${text.mine}: ${listed(known)}`] : []),
    text.deck(view.deckSize),
    ...(view.hand.length > 0 ? [text.hand(listed(view.hand.map(cardName)))] : []),
    ...profiles.flatMap(({ name }, seat) => [name, ...seatFacts(view, seat)]),
  ];
}
