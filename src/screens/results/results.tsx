import { commonText, tableText } from '../../../generated/text/page.ts';
import { resultsText } from '../../../generated/text/screens.ts';
import { tableOf } from '../../app/journey.ts';
import { cameFromReview } from '../../app/navigation.ts';
import type { OnlineTable } from '../../app/online/online-table.ts';
import { nextChallenge } from '../../app/tables.ts';
import { itemAt } from '../../core/lists.ts';
import { Head } from '../../ui/character.tsx';
import { lazyScreen } from '../../ui/lazy.tsx';
import { useNavigation } from '../../ui/navigation.ts';
import { profilesOf } from '../../ui/profiles.ts';
import { DailyResults } from '../progress/daily-results.tsx';
import { JourneyResults } from '../progress/journey-results.tsx';
import { type ResultsProps, ResultsSheet } from './results-sheet.tsx';

/** After a win, the main button leads to a stronger rival. */
function FreePlayResults(props: ResultsProps) {
  const { session, commands } = props;
  const { record, origin } = props.save;
  const { game, seats } = record;
  // A stored online match may have been won by someone else, or by a stand-in.
  const next = origin !== 'online' && nextChallenge(seats, session.status.get().shown.view.winners);
  if (!next) return <ResultsSheet {...props} />;
  const { face, name, player } = itemAt(profilesOf(next.seats), next.rival);
  const label = (
    <>
      <Head face={face} />
      {resultsText().nextRival({ name, level: commonText().players[player] })}
    </>
  );
  const onPress = () => commands.rematch(game, next.seats);
  return <ResultsSheet {...props} main={{ action: 'next-rival', label, onPress }} />;
}

function ChallengeResults({ toBeat, ...props }: ResultsProps & { toBeat: number }) {
  const { ui, status, mine } = props.session;
  const own = itemAt(status.get().shown.view.scores, mine[0] ?? 0);
  const order = ui.compareScores(own, toBeat);
  const say = resultsText().challenge[order < 0 ? 'won' : order > 0 ? 'lost' : 'tied'];
  return <ResultsSheet {...props} note={say({ own: ui.scoreText(own), theirs: ui.scoreText(toBeat) })} />;
}

function RetryResults(props: ResultsProps) {
  const main = { action: 'back-to-review', label: tableText().backToReview, onPress: props.commands.back };
  return <ResultsSheet {...props} main={main} />;
}

const OnlineResults = lazyScreen(async () => (await import('../online/results.tsx')).OnlineResults);

/** Each kind of match has its own note and its own main button. */
export function Results({ online, ...props }: ResultsProps & { online: OnlineTable | null }) {
  const places = useNavigation().get();
  const { day, toBeat } = props.save;
  if (online) return <OnlineResults {...props} online={online} />;
  if (day) return <DailyResults {...props} day={day} />;
  const table = tableOf(props.save);
  if (table) return <JourneyResults {...props} table={table} />;
  if (toBeat !== undefined) return <ChallengeResults {...props} toBeat={toBeat} />;
  if (cameFromReview(places)) return <RetryResults {...props} />;
  return <FreePlayResults {...props} />;
}
