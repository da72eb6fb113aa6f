import type { Shown } from '../../charts/shown.ts';
import { isOneOf, itemAt } from '../../core/lists.ts';
import type { Seat } from '../../core/rules.ts';
import { listed } from '../../text/catalogue.ts';
import { tableText } from '../../text/en/table.ts';
import { nameOrYou, type Profile } from '../../ui/profiles.ts';
import { ANIMALS, FACES, LOSING_PENALTY, type ZooCard } from './engine/cards.ts';
import { endingOf } from './engine/round.ts';
import type { Bid, ZooEvent, ZooView } from './engine/types.ts';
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

export function describeBid(bid: Bid, profiles: readonly Profile[]): string {
  const text = zooText();
  return text.log.claimed[bid.from ?? 'none'](itemAt(profiles, bid.seat).name, text.animals(bid));
}

/** What one step of a call found. */
export function describeCount(event: ZooEvent): string | null {
  const { log, animals } = zooText();
  if (!('count' in event)) return null;
  const found = animals({ count: event.count, animal: event.bid.animal });
  if (event.type === 'counted') return log.counted(found);
  if (event.type === 'unified') return log.unified[event.card](found);
  if (event.type === 'banned') return log.banned[event.effect](found);
  return (event.loser === event.bid.seat ? log.caught : log.honest)(event.count, event.bid.count);
}

/** Of a call, the log keeps the claim, the count and the loser. What the cards were is for the players to remember. */
export function describeEvent(event: ZooEvent, profiles: readonly Profile[]): string | null {
  const { log, animals } = zooText();
  const name = (seat: Seat) => itemAt(profiles, seat).name;
  switch (event.type) {
    case 'dealt':
      return log.dealt(event.round, name(event.opener));
    case 'claimed':
      return describeBid(event.bid, profiles);
    case 'called':
      return log.called(name(event.caller), nameOrYou(itemAt(profiles, event.bid.seat)), animals(event.bid));
    case 'judged':
      return `${describeCount(event)} ${log.takes(name(event.loser), event.taken)}`;
    case 'ended':
      return tableText()[event.winners.length > 1 ? 'shared' : 'won'](listed(event.winners.map(name)));
    default:
      return null;
  }
}

export function explainEnd({ scores, handSizes, deckSize }: ZooView, profiles: readonly Profile[]): string {
  const { endings, fewestWins } = zooText();
  const ending = endingOf(scores, handSizes, deckSize);
  const { name } = itemAt(profiles, scores.indexOf(Math.max(...scores)));
  return ending ? `${endings[ending](name)} ${fewestWins}` : fewestWins;
}

export function seatFacts(view: ZooView, seat: Seat): string[] {
  const text = zooText();
  const facts = [text.penalty(itemAt(view.scores, seat), LOSING_PENALTY), text.inHand(itemAt(view.handSizes, seat))];
  return view.opener === seat ? [...facts, text.starter] : facts;
}

export function readTable({ view }: Shown<ZooView, ZooEvent>, profiles: readonly Profile[]): string[] {
  const text = zooText();
  const last = view.bids.at(-1);
  const known = view.pile.flatMap(({ card }) => (card ? [cardName(card)] : []));
  return [
    text.title(view.round),
    last ? describeBid(last, profiles) : text.noClaim,
    text.pile(view.pile.length),
    ...(known.length > 0 ? [view.showdown ? listed(known) : `${text.mine}: ${listed(known)}`] : []),
    text.deck(view.deckSize),
    ...(view.hand.length > 0 ? [text.hand(listed(view.hand.map(cardName)))] : []),
    ...profiles.flatMap(({ name }, seat) => [name, ...seatFacts(view, seat)]),
  ];
}
