import './results.css';
import { useLayoutEffect } from 'preact/hooks';
import type { Commands } from '../app/commands.ts';
import type { Session } from '../app/session.ts';
import { nextChallenge, reseated } from '../app/tables.ts';
import { itemAt, range } from '../core/lists.ts';
import type { Seat } from '../core/rules.ts';
import { commonText } from '../text/en/common.ts';
import { screenText } from '../text/en/screens.ts';
import { Button } from '../ui/button.tsx';
import { RecordButton } from '../ui/download.tsx';
import { LevelBadge, Name } from '../ui/name.tsx';
import { openPanel } from '../ui/panels.ts';
import { Picture } from '../ui/picture.tsx';
import { type Profile, profilesOf } from '../ui/profiles.ts';
import { noteNewControls } from '../ui/tap-guard.ts';
import { BackToReview } from './back-to-review.tsx';
import { placeOf } from './places.ts';

function headline(profiles: readonly Profile[], winners: readonly Seat[]): string {
  const text = screenText().results;
  const you = profiles.findIndex(({ isYou }) => isYou);
  if (winners.length > 1)
    return you < 0 ? text.shared : winners.includes(you) ? text.youShare : text.botsShare(winners.length);
  return winners.includes(you) ? text.youWin : text.wins(itemAt(profiles, itemAt(winners, 0)).name);
}

export function Results({ session, commands }: { session: Session; commands: Commands }) {
  const [common, { results: text, panels }] = [commonText(), screenText()];
  const { ui } = session;
  useLayoutEffect(noteNewControls, []);
  const { record, day, toBeat } = session.save();
  const { view } = session.status.get().shown;
  const { scores, winners } = view;
  const profiles = profilesOf(record.seats);
  const place = (seat: number) => placeOf(ui, scores, seat);
  const ranking = range(profiles.length).sort((first, second) => place(first) - place(second));
  const challenge = nextChallenge(record.seats, winners);
  const note = day
    ? text.daily(day)
    : toBeat === undefined
      ? ui.explainEnd(view, profiles)
      : text.toBeat(ui.scoreText(toBeat));
  const rival = challenge && itemAt(profilesOf(challenge.seats), challenge.rival);
  return (
    <div class={`screen centred results theme-${record.game}`}>
      <div class="sheet">
        <div class="podium" role="alert">
          <div class="winners">
            {winners.map((seat) => (
              <Picture key={seat} name={itemAt(profiles, seat).face} class="medallion" />
            ))}
            <Picture name="trophy" class="trophy" />
          </div>
          <h1>{headline(profiles, winners)}</h1>
          <p class="aside">{note}</p>
        </div>
        <ol class="ranking">
          {ranking.map((seat) => {
            const [profile, score] = [itemAt(profiles, seat), itemAt(scores, seat)];
            const hasWon = winners.includes(seat);
            return (
              <li key={seat} class={hasWon ? 'winner' : profile.isYou ? 'you' : ''} data-seat={seat} data-score={score}>
                <b class="place">{place(seat)}</b>
                <Picture name={profile.face} />
                <Name profile={profile} />
                {profile.player !== 'human' && <LevelBadge level={profile.player} />}
                {hasWon && <span class="spoken">{text.winner}</span>}
                <span class="points">{ui.scoreText(score)}</span>
              </li>
            );
          })}
        </ol>
        <div class="choices">
          {challenge && rival && (
            <Button
              class="button primary whole"
              action="next-rival"
              leads
              onPress={() => commands.rematch(record.game, challenge.seats)}
            >
              <Picture name={rival.face} />
              {text.challenge(rival.name, common.players[rival.player])}
            </Button>
          )}
          <Button
            class={challenge ? 'button' : 'button primary'}
            action="rematch"
            onPress={() => commands.rematch(record.game, reseated(record.seats, Math.random))}
            leads={!challenge}
          >
            {text.rematch}
          </Button>
          <Button action="menu" onPress={commands.menu}>
            {common.menu}
          </Button>
          <BackToReview commands={commands} />
          <div class="row whole">
            <Button
              class="button quiet"
              action="review"
              onPress={() => commands.watch(record, { saveId: session.save().id, review: 'summary' })}
            >
              {panels.review}
            </Button>
            <Button class={day ? 'button primary' : 'button quiet'} action="share" onPress={() => openPanel('share')}>
              {panels.share}
            </Button>
            <RecordButton record={record} />
          </div>
        </div>
      </div>
    </div>
  );
}
