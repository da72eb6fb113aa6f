import { PAGES } from '../games/pages.ts';
import './menu.css';
import type { Commands } from '../app/commands.ts';
import { dailySave, dayOf } from '../app/daily.ts';
import { notices } from '../browser/notices.ts';
import { GAME_IDS, type GameId } from '../core/rules.ts';
import { GAMES } from '../games/registry.ts';
import { type Save, unfinishedSaves } from '../storage/saves.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { commonText } from '../text/en/common.ts';
import { screenText } from '../text/en/screens.ts';
import { tableText } from '../text/en/table.ts';
import { Button } from '../ui/button.tsx';
import { useWatch } from '../ui/hooks.ts';
import { openPanel, panels } from '../ui/panels.ts';
import { Icon } from '../ui/picture.tsx';
import { profilesOf } from '../ui/profiles.ts';
import { PosterCanvas } from './poster.tsx';

interface WorldProps {
  readonly game: GameId;
  readonly unfinished: Save | undefined;
  readonly commands: Commands;
}

function World({ game, unfinished, commands }: WorldProps) {
  const [common, text] = [commonText(), screenText()];
  const names = unfinished && profilesOf(unfinished.record.seats).map(({ name }) => name);
  const start = () => commands.quickPlay(game);
  const isDailyDone = dailySave(game, dayOf(new Date())).over;
  return (
    <section class={`world theme-${game}`} aria-labelledby={`title-${game}`}>
      {/* A second, larger way to press the main button, for the pointer alone. */}
      <div
        class="window"
        aria-hidden="true"
        onClick={({ detail }) => detail < 2 && (unfinished ? commands.resume(unfinished) : start())}
      >
        <PosterCanvas game={game} />
        <span class="sizes">{text.sizes(GAMES[game].engine.maxPlayers)}</span>
      </div>
      <div class="about">
        <h2 id={`title-${game}`}>{PAGES[game].about().title}</h2>
        <p>{PAGES[game].about().pitch}</p>
        <div class="row">
          {unfinished && names && (
            <Button class="button primary big go-on" action="resume" onPress={() => commands.resume(unfinished)}>
              {text.goOn}
              <small>{text.unfinished(names.join(tableText().comma), unfinished.record.moves.length)}</small>
            </Button>
          )}
          <Button
            class={unfinished ? 'button big' : 'button primary big'}
            label={unfinished ? undefined : text.playGame(PAGES[game].about().title)}
            action={`play-${game}`}
            onPress={start}
            leads={game === GAME_IDS[0]}
          >
            {!unfinished && <Icon name="play" />}
            {unfinished ? text.newGame : text.play}
          </Button>
        </div>
        <div class="row">
          <Button class="button quiet" action={`set-up-${game}`} onPress={() => commands.setUp(game)}>
            {text.setUp}
          </Button>
          <Button class="button quiet" action={`daily-${game}`} onPress={() => commands.daily(game)}>
            {text.daily}
            {isDailyDone && (
              <>
                <Icon name="tick" />
                <span class="spoken">{text.done}</span>
              </>
            )}
          </Button>
          <Button class="button quiet" action={`rules-${game}`} onPress={() => openPanel(`rules-${game}`)}>
            {common.rules}
          </Button>
        </div>
      </div>
    </section>
  );
}

export function Menu({ commands }: { commands: Commands }) {
  const { muted } = useWatch(settings);
  // A dialog may discard a match, and an import ends in a notice.
  useWatch(panels);
  useWatch(notices);
  const unfinished = unfinishedSaves();
  return (
    <div class="screen menu">
      <header>
        <h1>
          Abra <span>&amp;</span> Zoo
        </h1>
        <div class="corner">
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
            onClick={() => changeSettings({ muted: !muted })}
          >
            <Icon name={muted ? 'muted' : 'sound'} />
          </button>
          <Button class="round" label={commonText().settings} action="settings" onPress={() => openPanel('settings')}>
            <Icon name="settings" />
          </Button>
        </div>
      </header>
      <div class="worlds">
        {GAME_IDS.map((game) => (
          <World
            key={game}
            game={game}
            unfinished={unfinished.find(({ record }) => record.game === game)}
            commands={commands}
          />
        ))}
      </div>
    </div>
  );
}
