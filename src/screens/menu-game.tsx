import { useRef } from 'preact/hooks';
import { botNames, screenText, tableText } from '../../generated/text/page.ts';
import type { Commands } from '../app/commands.ts';
import { today } from '../app/daily.ts';
import { isJourneyDone, isLessonDue, nextTable, tableAt } from '../app/journey.ts';
import { stepsLeft } from '../app/lessons.ts';
import { outcomeOf } from '../app/outcome.ts';
import type { GameId } from '../core/rules.ts';
import { PAGES } from '../games/pages.ts';
import { onlineServer } from '../online/server-address.ts';
import { dailyResult } from '../storage/daily-results.ts';
import { journeyProgress } from '../storage/journey.ts';
import { deleteSave, type Save } from '../storage/saves.ts';
import { resultsOf } from '../storage/statistics.ts';
import { Button } from '../ui/button.tsx';
import { useWatch } from '../ui/hooks.ts';
import { usePanels } from '../ui/panels.ts';
import { Icon } from '../ui/picture.tsx';
import { profilesOf } from '../ui/profiles.ts';
import { describeWinners } from '../ui/sentences.ts';
import { useStorage } from '../ui/storage.ts';
import { PosterCanvas } from './poster.tsx';

interface MenuGameProps {
  readonly game: GameId;
  readonly unfinished: Save | undefined;
  /** Its main button takes the focus. */
  readonly leads: boolean;
  readonly commands: Commands;
}

const tableLine = (game: GameId, number: number) =>
  screenText().nextTable({ number, host: botNames()[tableAt(game, number).host] });

/** Who has won, or else which match it is: the daily deal, a table of the journey, or its players and moves. */
function summaryOf(save: Save): string {
  const profiles = profilesOf(save.record.seats);
  const winners = save.over ? (outcomeOf(save)?.winners ?? []) : [];
  if (winners.length > 0) return describeWinners(winners, profiles);
  const { day, journeyTable, record } = save;
  if (day) return screenText().daily;
  if (journeyTable && journeyTable <= PAGES[record.game].journey.length) return tableLine(record.game, journeyTable);
  const names = profiles.map(({ name }) => name).join(tableText().comma);
  return screenText().unfinished({ names, moves: record.moves.length });
}

/** One game's part of the menu: its cast, and the ways in. Those who have played see their news in place of the pitch. */
export function MenuGame({ game, unfinished, leads, commands }: MenuGameProps) {
  const storage = useStorage();
  const { openPanel } = usePanels();
  const cast = useRef<HTMLDivElement>(null);
  const text = screenText();
  const { title, pitch } = PAGES[game].about();

  const number = nextTable(storage, game);
  const onward = isJourneyDone(storage, game) ? text.evenMatch : !isLessonDue(storage, game) && tableLine(game, number);
  const playLabel = onward ? text.playOn({ game: title, table: onward }) : text.playGame({ game: title });
  const { reached, stars } = journeyProgress(storage, game);
  const day = useWatch(today);
  const isDailyTaken = unfinished?.day === day || dailyResult(storage, game, day) !== null;
  const isDailyWaiting = !isDailyTaken && (reached > 0 || resultsOf(storage, game).length > 0);

  const start = () => commands.quickPlay(game);
  // Only Skip leads past a lesson that still has moves to teach.
  const isInFirstLesson = number === 1 && stepsLeft(unfinished ?? null).some(({ move }) => move);
  const restartLesson = () => {
    commands.teach(game);
    if (unfinished) deleteSave(storage, unfinished.id);
  };
  const goOn = unfinished ? () => commands.resume(unfinished) : start;
  // Without a server, the one way to play with friends is to pass this device round.
  const withFriends = () =>
    onlineServer() ? commands.show('friends', { game }) : commands.show('setup', { game, withFriends: true });

  return (
    <section class={`world theme-${game}`} aria-labelledby={`title-${game}`}>
      <PosterCanvas load={PAGES[game].poster} room={cast} />
      {/* A second, larger way to press the main button, for the pointer alone. */}
      <div class="cast" ref={cast} aria-hidden="true" onClick={({ detail }) => detail < 2 && goOn()} />
      <h2 id={`title-${game}`} class="outlined">
        {title}
      </h2>
      <div class="news">
        {stars.length > 0 && (
          <Button
            class="news-button"
            label={text.map({ game: title, stars: stars.length })}
            action={`journey-${game}`}
            onPress={() => commands.showMap(game)}
          >
            <Icon name="star" />
            {stars.length}
          </Button>
        )}
        {unfinished && (
          <Button class="news-button" action={`play-${game}`} onPress={isInFirstLesson ? restartLesson : start}>
            <Icon name={isInFirstLesson ? 'again' : 'plus'} />
            {isInFirstLesson ? text.lesson : text.newGame}
          </Button>
        )}
        {isDailyWaiting && (
          <Button class="news-button fresh" action={`daily-${game}`} onPress={() => commands.daily(game)}>
            <Icon name="calendar" />
            {text.today} {!unfinished && <small class="aside">{text.oneTry}</small>}
          </Button>
        )}
        {stars.length === 0 && !unfinished && !isDailyWaiting && <p>{pitch}</p>}
      </div>
      <div class="ways-in">
        {unfinished ? (
          <Button class="button primary" action="resume" onPress={goOn} leads={leads}>
            <span>{unfinished.over ? text.seeEnd : text.goOn}</span>
            <small class="clipped">{summaryOf(unfinished)}</small>
          </Button>
        ) : (
          <Button class="button primary" label={playLabel} action={`play-${game}`} onPress={start} leads={leads}>
            <span>
              <Icon name="play" />
              {text.play}
            </span>
            {onward && <small class="clipped">{onward}</small>}
          </Button>
        )}
        <Button action={`friends-${game}`} onPress={withFriends}>
          <Icon name="friends" />
          {text.withFriends}
        </Button>
        <Button class="tile" action={`more-${game}`} onPress={() => openPanel('more', { game })}>
          <Icon name="more" />
          {text.more.title}
        </Button>
      </div>
    </section>
  );
}
