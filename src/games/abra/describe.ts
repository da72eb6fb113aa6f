import { abraText } from '../../../generated/text/abra-table.ts';
import { tableText } from '../../../generated/text/page.ts';
import type { Shown } from '../../charts/shown.ts';
import { itemAt } from '../../core/lists.ts';
import type { Seat } from '../../core/rules.ts';
import type { Settings } from '../../storage/settings.ts';
import { listed } from '../../text/language.ts';
import { inOneParagraph } from '../../text/paragraph.ts';
import type { Profile } from '../../ui/profiles.ts';
import { describeWinners } from '../../ui/sentences.ts';
import { profilesAt } from '../../ui/stand-ins.ts';
import { type AbraCard, DIPLOMAS, EFFECTS, PILES, type Pile } from './engine/cards.ts';
import { roomForCats } from './engine/marking.ts';
import { bankable, contentsOf, drawOdds, finishingDiploma, hasDeclined, playsOn } from './engine/odds.ts';
import { type AbraOptions, pointsForCat } from './engine/options.ts';
import type { AbraEvent, AbraView, Mark } from './engine/types.ts';

const CONTENTS = ['rabbit', 'cat', 'feather', 'potion', 'wool'] as const;

export function effectOf(card: AbraCard, options: AbraOptions): string {
  const { effects } = abraText();
  if (card === 'cat-grimoire' || card === 'grimoire' || card === 'potion' || card === 'wool') return effects[card];
  return EFFECTS[card].rabbits > 0 ? effects.rabbit : effects.cat({ points: pointsForCat(options) });
}

const listMarks = (marks: readonly Mark[], profiles: readonly Profile[]) =>
  marks.map(({ total }, seat) => `${itemAt(profiles, seat).name} +${total}`).join(tableText().comma);

export function describeEvent(event: AbraEvent, seated: readonly Profile[]): string | null {
  const profiles = profilesAt(event, seated);
  const { log, cards } = abraText();
  const who = (seat: Seat) => itemAt(profiles, seat);
  switch (event.type) {
    case 'dealt':
      return log.dealt({ ...who(event.opener), time: event.time, exam: event.exam });
    case 'peeked':
      return log.peeked({ ...who(event.seat), pile: event.pile });
    case 'drew': {
      const line = log[event.byPotion ? 'kept' : 'drew']({
        ...who(event.seat),
        card: cards[event.card],
        pile: event.pile,
      });
      if (event.card === 'wool') return inOneParagraph([line, log.roomier]);
      return event.savedByWool ? inOneParagraph([line, log.wool]) : line;
    }
    case 'featherTaken': {
      if (event.from === null) return log.feather(who(event.seat));
      const { name, isYou } = who(event.from);
      return log.stole({ ...who(event.seat), from: name, isFromYou: isYou });
    }
    case 'failed':
      return log.failed[event.failure](who(event.seat));
    case 'took':
    case 'declined':
      return log[event.type]({ ...who(event.seat), diploma: event.diploma });
    case 'scored':
      return log.scored({ exam: event.exam, marks: listMarks(event.marks, profiles) });
    case 'skyTurned':
      return log.skyTurned({ time: event.time, diplomas: DIPLOMAS[event.time].join(tableText().comma) });
    case 'ended':
      return describeWinners(event.winners, profiles);
    case 'turnBegan':
    case 'offered':
      return null;
  }
}

export function seatFacts(view: AbraView, seat: Seat): string[] {
  const text = abraText();
  const apprentice = itemAt(view.apprentices, seat);
  const { failure, diploma, rabbits, cats, potions } = apprentice;
  const score = text.score({ score: itemAt(view.scores, seat), goal: view.options.goal });
  if (failure) return [score, text.failures[failure]];
  const [mark, finishing] = [bankable(view, seat), finishingDiploma(view, seat)];
  return [
    score,
    diploma === null ? text.holding({ rabbits, cats }) : text.passed({ diploma }),
    diploma === null && text.room({ cats: roomForCats(apprentice) }),
    diploma === null && potions > 0 && text.potions({ count: potions }),
    mark && (diploma === null ? text.wouldBank : text.banked)({ points: mark.total }),
    hasDeclined(view, seat) && text.mustDraw,
    view.feather === seat && (diploma === null ? text.hasFeather : text.featherAtRisk),
    finishing !== null && text.finishing({ diploma: finishing, goal: view.options.goal }),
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
    text.left({ count: left }),
    ...(top ? [text.knownTop({ card: text.cards[top], isOpen: view.options.openTops })] : []),
    ...(showsOdds && playsOn(view, seat) ? [text.odds({ fail: odds.fail, diploma: odds.diploma })] : []),
    listed(pileContents(view, pile).map(({ kind, count }) => text.contents[kind]({ count }))),
  ];
}

export function readTable(
  { view, desk }: Shown<AbraView, AbraEvent>,
  profiles: readonly Profile[],
  { odds }: Settings,
): string[] {
  const text = abraText();
  return [
    text.title({ time: view.time, exam: view.exam }),
    text.diplomas({ values: view.diplomas.join(tableText().comma) }),
    ...profiles.flatMap(({ name }, seat) => [name, ...seatFacts(view, seat)]),
    ...PILES.flatMap((pile) => [text.pileName({ pile }), ...pileFacts(view, desk, pile, odds)]),
  ];
}
