import './offer.css';
import { learnText } from '../../../generated/text/learn.ts';
import { isNewTo, OWN_LESSON, type OwnLesson, upcomingGame } from '../../app/online/experience.ts';
import { request } from '../../app/online/refusal.ts';
import { PAGES } from '../../games/pages.ts';
import type { TableClient } from '../../online/client.ts';
import type { TableSeat, TableState } from '../../protocol/table.ts';
import { Button } from '../../ui/button.tsx';
import { lazyScreen } from '../../ui/lazy.tsx';
import { useKept } from '../../ui/navigation.ts';
import { Icon } from '../../ui/picture.tsx';
import { useStorage } from '../../ui/storage.ts';
import { mayHost } from '../online/people.ts';
import { newcomersAt, readinessOf } from './learners.ts';

export const LazyLesson = lazyScreen(async () => (await import('./lesson-screen.tsx')).LessonScreen);

function OfferButton({ label, onPress }: { label: string; onPress: () => void }) {
  return (
    <Button class="button lesson-offer" action="learn" onPress={onPress}>
      <Icon name="hint" />
      {label}
    </Button>
  );
}

/** Before a match that is new to someone: the host's way to teach the room, or a newcomer's way to learn alone. */
export function LessonOffer({ client, table }: { client: TableClient; table: TableState }) {
  const storage = useStorage();
  const [, keep] = useKept<OwnLesson | null>(OWN_LESSON, () => null);
  const [text, game, { matchNumber }] = [learnText().offer, upcomingGame(table), table];
  const named = { game: PAGES[game].about().title };
  if (table.me === null || table.kind === 'fixed' || table.phase === 'playing' || table.startsAt !== null) return null;
  if (table.hasStage && mayHost(table) && newcomersAt(table).length > 0)
    return <OfferButton label={text.together(named)} onPress={() => request(client.beginLesson(game))} />;
  if (!isNewTo(storage, game)) return null;
  if (table.hasStage && client.requests.role === 'hand') return <p class="lesson-offer aside">{text.askHost}</p>;
  return <OfferButton label={text.alone(named)} onPress={() => keep({ game, matchNumber, step: 0, picks: [] })} />;
}

/** What a stage asks of the host, if the next game is new to someone. */
export function offerOnStage(table: TableState, host: string): string | null {
  const game = PAGES[upcomingGame(table)].about().title;
  return newcomersAt(table).length > 0 ? learnText().offer.onStage({ host, game }) : null;
}

/** Someone who knows both games has never said otherwise, and gets no badge. */
export function ReadinessBadge({ table, seat }: { table: TableState; seat: TableSeat }) {
  if (!seat.experience) return null;
  const readiness = readinessOf(table, seat);
  return (
    <span class="readiness" data-readiness={readiness}>
      {learnText().readiness[readiness]}
    </span>
  );
}
