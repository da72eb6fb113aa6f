import { LEVELS, type Level } from '../../core/players.ts';
import { GAME_IDS, type GameId } from '../../core/rules.ts';
import { PAGES } from '../../games/pages.ts';
import { type Standing, standings } from '../../storage/statistics.ts';
import { studyText } from '../../text/en/study.ts';
import { ColumnHeadings } from '../../ui/column-headings.tsx';
import { LevelBadge } from '../../ui/name.tsx';
import { Picture } from '../../ui/picture.tsx';
import { faceOfLevel } from '../../ui/profiles.ts';

function Rung({ game, level, standing }: { game: GameId; level: Level; standing: Standing | undefined }) {
  const { played, won, shared } = standing ?? { played: 0, won: 0, shared: 0 };
  return (
    <tbody class="rung">
      <tr>
        <th scope="row">
          <Picture name={faceOfLevel(level)} />
          <LevelBadge level={level} />
          {won + shared > 0 && <Picture name="trophy" />}
        </th>
        <td>{played}</td>
        <td>{won}</td>
        <td>{shared}</td>
      </tr>
      <tr>
        <td class="aside" colSpan={4}>
          {PAGES[game].about().habits[level]}
        </td>
      </tr>
    </tbody>
  );
}

/** Every level has a rung, played or not, so that the way up is in sight. */
function Ladder({ game, rows }: { game: GameId; rows: readonly Standing[] }) {
  const text = studyText().matches;
  const withFriends = rows.find(({ against }) => against === 'human');
  return (
    <table class="figures">
      <caption>{PAGES[game].about().title}</caption>
      <ColumnHeadings headings={[text.against, text.played, text.won, text.shared]} />
      {LEVELS.map((level) => (
        <Rung key={level} game={game} level={level} standing={rows.find(({ against }) => against === level)} />
      ))}
      {withFriends && (
        <tbody>
          <tr>
            <th scope="row">{text.friends}</th>
            <td>{withFriends.played}</td>
            <td>–</td>
            <td>–</td>
          </tr>
        </tbody>
      )}
    </table>
  );
}

export function Standings() {
  const played = GAME_IDS.map((game) => ({ game, rows: standings(game) })).filter(({ rows }) => rows.length > 0);
  if (played.length === 0) return <p>{studyText().matches.none}</p>;
  return (
    <>
      {played.map(({ game, rows }) => (
        <Ladder key={game} game={game} rows={rows} />
      ))}
    </>
  );
}
