import { progressText } from '../../../generated/text/screens.ts';
import { LEVELS, type PlayerKind } from '../../core/players.ts';
import type { GameId } from '../../core/rules.ts';
import { isOwn, isWin, type Result } from '../../storage/statistics.ts';
import { LevelBadge } from '../../ui/name.tsx';
import { Icon } from '../../ui/picture.tsx';
import { useProgress } from './use-progress.ts';

function Standing({ game, against, results }: { game: GameId; against: PlayerKind; results: readonly Result[] }) {
  const text = progressText().standings;
  const progress = useProgress(game);
  const [first] = results;
  if (!first) return null;
  const wins = results.filter(isWin);
  const shared = wins.filter(({ outcome }) => outcome === 'shared').length;
  const hinted = wins.filter((win) => win.hinted).length;
  const houseRules = wins.filter((win) => win.houseRules).length;
  const left = results.filter(({ outcome }) => outcome === 'left').length;
  const notes = [
    shared > 0 && text.shared({ wins: shared }),
    hinted > 0 && text.hinted({ wins: hinted }),
    houseRules > 0 && text.houseRules({ wins: houseRules }),
    left > 0 && text.left({ matches: left }),
  ].filter(Boolean);
  return (
    <li>
      <Icon name={against === 'human' ? 'friends' : 'cards'} />
      <div>
        <p>
          {against === 'human' ? <b>{first.online ? text.online : text.oneDevice}</b> : <LevelBadge level={against} />}
          <span>
            {isOwn(first) && wins.length > 0
              ? text.won({ wins: wins.length, played: results.length })
              : text.played({ played: results.length })}
          </span>
        </p>
        {notes.length > 0 && <p class="aside">{notes.join(' · ')}</p>}
        {against !== 'human' && wins.length > 0 && <p class="aside">{progress?.text().levels[against]}</p>}
      </div>
    </li>
  );
}

/** A row for each kind of table at which the game has been played. */
export function Standings({ game, results }: { game: GameId; results: readonly Result[] }) {
  const withPeople = results.filter(({ against }) => against === 'human');
  return (
    <ul class="standings">
      {LEVELS.map((level) => (
        <Standing
          key={level}
          game={game}
          against={level}
          results={results.filter(({ against }) => against === level)}
        />
      ))}
      <Standing game={game} against="human" results={withPeople.filter(isOwn)} />
      <Standing game={game} against="human" results={withPeople.filter((result) => !isOwn(result))} />
    </ul>
  );
}
