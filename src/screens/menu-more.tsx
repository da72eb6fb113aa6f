import { commonText, screenText } from '../../generated/text/page.ts';
import type { Commands } from '../app/commands.ts';
import { dailySave, today } from '../app/daily.ts';
import { isJourneyDone, nextTable, tableAt } from '../app/journey.ts';
import type { GameId } from '../core/rules.ts';
import { PAGES } from '../games/pages.ts';
import { GAMES } from '../games/registry.ts';
import { dailyResult } from '../storage/daily-results.ts';
import { isUnderWay } from '../storage/saves.ts';
import { CardButton } from '../ui/card-button.tsx';
import { Character } from '../ui/character.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useWatch } from '../ui/hooks.ts';
import { usePanels } from '../ui/panels.ts';
import { useStorage } from '../ui/storage.ts';
import { GameName } from './game-name.tsx';

/** All of a game that the menu keeps out of sight. */
export function MoreDialog({ game, commands }: { game: GameId; commands: Commands }) {
  const storage = useStorage();
  const { openPanel, closePanel } = usePanels();
  const text = screenText();
  const number = nextTable(storage, game);
  const day = useWatch(today);
  const isDailyDone = dailyResult(storage, game, day) !== null;
  const dailyNote = isDailyDone ? 'dailyDone' : isUnderWay(dailySave(storage, game, day)) ? 'dailyBegun' : 'daily';
  // The dialog gives up its place, so that Back leads to the menu itself.
  const leaveFor = (go: () => void) => () => {
    closePanel();
    go();
  };
  return (
    <Dialog title={<GameName game={game} />} class="roomy" host={null}>
      <div class="card-buttons">
        <CardButton
          action={`journey-${game}`}
          picture={<Character face={tableAt(game, number).host} expression="boasting" />}
          title={text.journey}
          note={
            isJourneyDone(storage, game)
              ? text.more.journeyDone
              : text.more.journey({ number, count: PAGES[game].journey.length })
          }
          onPress={leaveFor(() => commands.showMap(game))}
        />
        <CardButton
          action={`set-up-${game}`}
          picture={<Character face="monkey" expression="cheering" />}
          title={text.setUp}
          note={text.more.setUp({ most: GAMES[game].engine.maxPlayers })}
          onPress={leaveFor(() => commands.show('setup', { game }))}
        />
        <CardButton
          action={`daily-${game}`}
          picture={<Character face="penguin" expression={isDailyDone ? 'relieved' : 'gloating'} />}
          title={text.daily}
          note={text.more[dailyNote]}
          onPress={leaveFor(() => commands.daily(game))}
        />
        <CardButton
          action={`puzzles-${game}`}
          picture={<Character face="octopus" expression="thinking" />}
          title={text.puzzles}
          note={text.more.puzzles}
          onPress={leaveFor(() => commands.show('puzzles', { game }))}
        />
        <CardButton
          action={`rules-${game}`}
          picture={<Character face="owl" expression="calm" />}
          title={commonText().rules}
          note={text.more.rules}
          onPress={leaveFor(() => openPanel('rules', { game }))}
        />
        <CardButton
          action="matches"
          picture={<Character face="robot" expression="glad" />}
          title={text.more.statistics}
          note={text.more.matches}
          onPress={leaveFor(() => openPanel('matches'))}
        />
      </div>
    </Dialog>
  );
}
