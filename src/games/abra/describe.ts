import type { Shown } from '../../charts/shown.ts';
import { itemAt } from '../../core/lists.ts';
import type { Seat } from '../../core/rules.ts';
import { settings } from '../../storage/settings.ts';
import { listed } from '../../text/catalogue.ts';
import { tableText } from '../../text/en/table.ts';
import { nameOrYou, type Profile } from '../../ui/profiles.ts';
import { profilesAt } from '../../ui/stand-ins.ts';
import { type AbraCard, DIPLOMAS, EFFECTS, PILES, type Pile, WINNING_SCORE } from './engine/cards.ts';
import { roomForCats } from './engine/marking.ts';
import { bankable, contentsOf, drawOdds, finishingDiploma, hasDeclined, playsOn } from './engine/odds.ts';
import type { AbraEvent, AbraView, Mark } from './engine/types.ts';
import { abraText } from './text/en/table.ts';

const CONTENTS = ['rabbit', 'cat', 'feather', 'potion', 'wool'] as const;

export function effectOf(card: AbraCard): string {
  const { effects } = abraText();
  if (card === 'cat-grimoire' || card === 'grimoire' || card === 'potion' || card === 'wool') return effects[card];
  return EFFECTS[card].rabbits > 0 ? effects.rabbit : effects.cat;
}

const listMarks = (marks: readonly Mark[], profiles: readonly Profile[]) =>
  marks.map(({ total }, seat) => `${itemAt(profiles, seat).name} +${total}`).join(tableText().comma);

export function describeEvent(event: AbraEvent, seated: readonly Profile[]): string | null {
  const profiles = profilesAt(event, seated);
  const { log, cards, piles } = abraText();
  const name = (seat: Seat) => itemAt(profiles, seat).name;
  switch (event.type) {
    case 'dealt':
      return log.dealt(event.time, event.exam, name(event.opener));
    case 'peeked':
      return log.peeked(name(event.seat), piles[event.pile]);
    case 'drew': {
      const line = log[event.byPotion ? 'kept' : 'drew'](name(event.seat), cards[event.card], piles[event.pile]);
      if (event.card === 'wool') return line + log.roomier;
      return event.savedByWool ? line + log.wool : line;
    }
    case 'featherTaken':
      return event.from === null
        ? log.feather(name(event.seat))
        : log.stole(name(event.seat), nameOrYou(itemAt(profiles, event.from)));
    case 'failed':
      return log.failed[event.failure](name(event.seat));
    case 'took':
    case 'declined':
      return log[event.type](name(event.seat), event.diploma);
    case 'scored':
      return log.scored(event.exam, listMarks(event.marks, profiles));
    case 'skyTurned':
      return log.skyTurned(event.time, DIPLOMAS[event.time].join(tableText().comma));
    case 'ended':
      return tableText()[event.winners.length > 1 ? 'shared' : 'won'](listed(event.winners.map(name)));
    case 'turnBegan':
    case 'offered':
      return null;
  }
}

/** The marks that decided the match. */
export const explainEnd = ({ view: { exam, history } }: Shown<AbraView, AbraEvent>, profiles: readonly Profile[]) =>
  abraText().ending(WINNING_SCORE, exam, listMarks(history.at(-1)?.marks ?? [], profiles));

export function seatFacts(view: AbraView, seat: Seat): string[] {
  const text = abraText();
  const apprentice = itemAt(view.apprentices, seat);
  const { failure, diploma, rabbits, cats, potions } = apprentice;
  const score = text.score(itemAt(view.scores, seat), WINNING_SCORE);
  if (failure) return [score, text.failures[failure]];
  const [mark, finishing] = [bankable(view, seat), finishingDiploma(view, seat)];
  return [
    score,
    diploma === null ? text.holding(rabbits, cats) : text.passed(diploma),
    diploma === null && text.room(roomForCats(apprentice)),
    diploma === null && potions > 0 && text.potions(potions),
    mark && (diploma === null ? text.wouldBank : text.banked)(mark.total),
    hasDeclined(view, seat) && text.mustDraw,
    view.feather === seat && (diploma === null ? text.hasFeather : text.featherAtRisk),
    finishing !== null && text.finishing(finishing, WINNING_SCORE),
  ].filter((fact) => typeof fact === 'string');
}

/** Each kind of thing that is left in a pile, with its count. */
export function pileContents(view: AbraView, pile: Pile) {
  const contents = contentsOf(view.piles[pile]);
  return CONTENTS.flatMap((kind) => (contents[kind] > 0 ? [{ kind, count: contents[kind] }] : []));
}

/** What is left in a pile and, while the seat is still in the exam, what it risks there. */
export function pileFacts(view: AbraView, seat: Seat, pile: Pile, showsOdds: boolean): string[] {
  const text = abraText();
  const left = view.piles[pile].length;
  if (left === 0) return [text.empty];
  const [top, odds] = [view.knownTops[pile], drawOdds(view, seat, pile)];
  return [
    text.left(left),
    ...(top ? [text.knownTop(text.cards[top])] : []),
    ...(showsOdds && playsOn(view, seat) ? [text.odds(odds.fail, odds.diploma)] : []),
    listed(pileContents(view, pile).map(({ kind, count }) => text.contents[kind](count))),
  ];
}

export function readTable({ view, desk }: Shown<AbraView, AbraEvent>, profiles: readonly Profile[]): string[] {
  const text = abraText();
  return [
    text.title(view.time, view.exam),
    text.diplomas(view.diplomas.join(tableText().comma)),
    ...profiles.flatMap(({ name }, seat) => [name, ...seatFacts(view, seat)]),
    ...PILES.flatMap((pile) => [text.pileName(text.piles[pile]), ...pileFacts(view, desk, pile, settings.get().odds)]),
  ];
}
