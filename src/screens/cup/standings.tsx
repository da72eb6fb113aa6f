import './standings.css';
import { cupText } from '../../../generated/text/cup.ts';
import { onlineText } from '../../../generated/text/online.ts';
import { itemAt } from '../../core/lists.ts';
import { Head } from '../../ui/character.tsx';
import { useMarkAncestor } from '../../ui/mark-ancestor.ts';
import { Name } from '../../ui/name.tsx';
import { Picture } from '../../ui/picture.tsx';
import { learnersAt, newcomersAt } from '../learn/learners.ts';
import { ReadinessBadge } from '../learn/offer.tsx';
import { cupProfiles } from './profiles.ts';
import { awayFrom, type CupProps, championLine, isCupOver, sitsOutLine, verdictLine } from './words.ts';

/** The cup in a few lines, under a match's results. With `isHeadlined`, those have named its champion already. */
export function CupStandings({ table, cup, isHeadlined }: CupProps & { isHeadlined: boolean }) {
  const text = cupText();
  const { standings, results, length, champions } = cup;
  const [profiles, isOver] = [cupProfiles(standings), isCupOver(cup)];
  const note = !isHeadlined && (isOver ? verdictLine(cup) : sitsOutLine(cup));
  const away = awayFrom({ table, cup });
  // The badges come and go with the offer of a lesson.
  const learners = !isOver && newcomersAt(table).length > 0 ? learnersAt(table) : [];
  const marker = useMarkAncestor<HTMLElement>('.results', 'data-has-cup');
  return (
    <section
      class="cup-standings"
      ref={marker}
      data-cup={isOver ? 'champion' : 'standings'}
      style={{ '--all': standings.length }}
    >
      {!isHeadlined && (
        <h2>
          <Picture name="trophy" />
          {isOver ? championLine(cup) : text.after({ played: results.length, length })}
        </h2>
      )}
      <ol style={{ '--columns': standings.length === 4 ? 2 : Math.min(3, standings.length) }}>
        {standings.map(({ id, points, gained }, index) => (
          <li
            key={id}
            class={`${id === table.me ? 'me' : ''} ${champions.includes(id) ? 'champion' : ''}`}
            data-cup-points={points}
          >
            <Head face={itemAt(profiles, index).face} />
            <Name profile={itemAt(profiles, index)} />
            <span aria-hidden="true">
              <b>{points}</b> {gained > 0 && <small>{text.plus({ count: gained })}</small>}
            </span>
            <span class="spoken">{text.points({ count: points })}</span>
            {away.includes(id) ? (
              <span class="readiness away">{onlineText().away}</span>
            ) : (
              learners.map(({ seat }) => seat.id === id && <ReadinessBadge key={id} table={table} seat={seat} />)
            )}
          </li>
        ))}
      </ol>
      {note && <p class="aside">{note}</p>}
    </section>
  );
}
