import './menu.css';
import type { ComponentChildren, ComponentProps } from 'preact';
import { botNames, commonText, screenText, tableText } from '../../generated/text/page.ts';
import { onlyGameIn } from '../app/address.ts';
import type { Commands } from '../app/commands.ts';
import { today } from '../app/daily.ts';
import { isLessonDue, nextTable, tableAt } from '../app/journey.ts';
import { outcomeOf } from '../app/outcome.ts';
import { GAME_IDS, type GameId } from '../core/rules.ts';
import { PAGES } from '../games/pages.ts';
import { GAMES } from '../games/registry.ts';
import { onlineServer } from '../online/server-address.ts';
import { dailyResult } from '../storage/daily-results.ts';
import { journeyProgress } from '../storage/journey.ts';
import { type Save, savesToContinue } from '../storage/saves.ts';
import { tableToRejoin } from '../storage/seat-keys.ts';
import { Button } from '../ui/button.tsx';
import { FullScreenButton } from '../ui/full-screen.tsx';
import { useWatch } from '../ui/hooks.ts';
import { usePanels } from '../ui/panels.ts';
import { Icon } from '../ui/picture.tsx';
import { profilesOf } from '../ui/profiles.ts';
import { describeWinners } from '../ui/sentences.ts';
import { useSettings, useStorage } from '../ui/storage.ts';
import { PosterCanvas } from './poster.tsx';

interface GameCardProps {
  readonly game: GameId;
  readonly unfinished: Save | undefined;
  /** Its Play button takes the focus. */
  readonly leads: boolean;
  readonly commands: Commands;
}

interface TileProps {
  readonly icon: ComponentProps<typeof Icon>['name'];
  readonly action: string;
  readonly onPress: () => void;
  readonly children: ComponentChildren;
}

/** One of the quieter ways into a game. */
function Tile({ icon, action, onPress, children }: TileProps) {
  return (
    <Button class="tile" action={action} onPress={onPress}>
      <Icon name={icon} />
      <span>{children}</span>
    </Button>
  );
}

/** Who is playing and how far they have come, or who has won. */
function summaryOf(save: Save): string {
  const profiles = profilesOf(save.record.seats);
  const winners = save.over ? (outcomeOf(save)?.winners ?? []) : [];
  if (winners.length > 0) return describeWinners(winners, profiles);
  const names = profiles.map(({ name }) => name).join(tableText().comma);
  return screenText().unfinished({ names, moves: save.record.moves.length });
}

function GameCard({ game, unfinished, leads, commands }: GameCardProps) {
  const storage = useStorage();
  const { openPanel } = usePanels();
  const text = screenText();
  const { title, pitch } = PAGES[game].about();
  const start = () => commands.quickPlay(game);
  const withFriends = () =>
    onlineServer() ? commands.show('friends', { game }) : commands.show('setup', { game, withFriends: true });
  const table = nextTable(storage, game);
  const onward = isLessonDue(storage, game)
    ? ''
    : `${text.table({ number: table })} · ${botNames()[tableAt(game, table).host]}`;
  const stars = journeyProgress(storage, game).stars.length;
  const isDailyDone = dailyResult(storage, game, useWatch(today)) !== null;
  return (
    <section class={`world theme-${game}`} aria-labelledby={`title-${game}`}>
      {/* A second, larger way to press the main button, for the pointer alone. */}
      <div
        class="window"
        aria-hidden="true"
        onClick={({ detail }) => detail < 2 && (unfinished ? commands.resume(unfinished) : start())}
      >
        <PosterCanvas load={PAGES[game].poster} />
        <span class="sizes">{text.sizes({ most: GAMES[game].engine.maxPlayers })}</span>
      </div>
      <div class="about">
        <h2 id={`title-${game}`}>{title}</h2>
        <p>{pitch}</p>
        <div class="row">
          {unfinished && (
            <Button
              class="button primary big stacked go-on"
              action="resume"
              onPress={() => commands.resume(unfinished)}
            >
              {unfinished.over ? text.seeEnd : text.goOn}
              <small>{summaryOf(unfinished)}</small>
            </Button>
          )}
          <Button
            class={unfinished ? 'button big stacked' : 'button primary big stacked'}
            label={unfinished ? undefined : `${text.playGame({ game: title })}${onward && `: ${onward}`}`}
            action={`play-${game}`}
            onPress={start}
            leads={leads}
          >
            <span>
              {!unfinished && <Icon name="play" />}
              {unfinished ? text.newGame : text.play}
            </span>
            {onward && <small>{onward}</small>}
          </Button>
          <Button
            class="button big to-map"
            label={text.map({ game: title, stars })}
            action={`journey-${game}`}
            onPress={() => commands.showMap(game)}
          >
            <Icon name="map" />
            <small>
              {stars > 0 && <Icon name="star" />}
              {stars || text.journey}
            </small>
          </Button>
        </div>
        <div class="menu-tiles">
          <Tile icon="cards" action={`set-up-${game}`} onPress={() => commands.show('setup', { game })}>
            {text.setUp}
          </Tile>
          <Tile icon="friends" action={`friends-${game}`} onPress={withFriends}>
            {text.withFriends}
          </Tile>
          <Tile icon="puzzle" action={`puzzles-${game}`} onPress={() => commands.show('puzzles', { game })}>
            {text.puzzles}
          </Tile>
          <Tile icon={isDailyDone ? 'tick' : 'calendar'} action={`daily-${game}`} onPress={() => commands.daily(game)}>
            {text.daily}
            {isDailyDone && <span class="spoken"> {text.done}</span>}
          </Tile>
        </div>
      </div>
      <Button
        class="round rules-button"
        label={commonText().rules}
        action={`rules-${game}`}
        onPress={() => openPanel('rules', { game })}
      >
        <Icon name="help" />
      </Button>
    </section>
  );
}

export function Menu({ commands }: { commands: Commands }) {
  const storage = useStorage();
  const { openPanel } = usePanels();
  const only = onlyGameIn(new URL(location.href));
  const games = only ? [only] : GAME_IDS;
  const { muted } = useSettings();
  useWatch(storage.changes);
  const unfinished = savesToContinue(storage);
  const code = onlineServer() && tableToRejoin(storage);
  return (
    <div class="screen menu">
      <header>
        <h1>
          Abra <span>&amp;</span> Zoo
        </h1>
        <div class="corner">
          <FullScreenButton isRound />
          <Button
            class="round"
            label={screenText().panels.matches}
            action="matches"
            onPress={() => openPanel('matches')}
          >
            <Icon name="chart" />
          </Button>
          <button
            type="button"
            class="round"
            aria-label={screenText().mute}
            aria-pressed={muted}
            onClick={() => storage.settings.change({ muted: !muted })}
          >
            <Icon name={muted ? 'muted' : 'sound'} />
          </button>
          <Button class="round" label={commonText().settings} action="settings" onPress={() => openPanel('settings')}>
            <Icon name="settings" />
          </Button>
        </div>
      </header>
      {code && (
        <p class="menu-offer">
          {screenText().hasSeat({ code })}
          <Button class="button primary" action="rejoin" onPress={() => commands.goOnline(code)}>
            {screenText().rejoin}
          </Button>
        </p>
      )}
      <div class="worlds">
        {games.map((game, index) => (
          <GameCard
            key={game}
            game={game}
            unfinished={unfinished.find(({ record }) => record.game === game)}
            leads={index === 0}
            commands={commands}
          />
        ))}
      </div>
    </div>
  );
}
