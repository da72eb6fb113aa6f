import './lobby.css';
import { useEffect, useState } from 'preact/hooks';
import { cupText } from '../../../generated/text/cup.ts';
import { learnText } from '../../../generated/text/learn.ts';
import { onlineText } from '../../../generated/text/online.ts';
import { stageText } from '../../../generated/text/stage.ts';
import { hasFreeSeat } from '../../app/online/free-seat.ts';
import { audio } from '../../audio/audio.ts';
import { MIN_PLAYERS } from '../../core/checks.ts';
import { itemAt, range } from '../../core/lists.ts';
import { PAGES } from '../../games/pages.ts';
import { GAMES } from '../../games/registry.ts';
import { CUP_PLACES } from '../../protocol/cup.ts';
import type { TableState } from '../../protocol/table.ts';
import { LevelBadge, Name } from '../../ui/name.tsx';
import { Icon } from '../../ui/picture.tsx';
import { starterName } from '../cup/words.ts';
import { StageHouseRules } from '../house-rules/online.tsx';
import { readinessOf } from '../learn/learners.ts';
import { offerOnStage } from '../learn/offer.tsx';
import { tableProfiles } from '../online/people.ts';
import { CodeBoard } from './code.tsx';
import { Rim, type RimSeat, StageLine, StageSet } from './set.tsx';

const GREETING_MS = 2500;
/** A name of more characters is set smaller. */
const SHORT_NAME = 8;

const hasRoom = (table: TableState) => !table.isLocked && hasFreeSeat(table);

/** Who must press what, for the table to go on. */
export function nextStep(table: TableState): string {
  const text = stageText().next;
  const [host, game] = [starterName(table), PAGES[table.game].about().title];
  if (table.phase === 'playing') return text.dealing;
  if (table.phase === 'over') return host ? text.again({ host }) : text.anyoneAgain;
  if (table.kind !== 'friends') return text.byItself;
  if (!host) return text.firstHosts;
  if (table.seats.length < MIN_PLAYERS) return text.needsCompany({ host });
  const start = table.cup ? text.startCup({ host, count: table.cup.length }) : text.start({ host, game });
  return offerOnStage(table, host) ?? start;
}

/** The id of the seat that was taken a moment ago. It is greeted with a chime. */
function useNewcomer({ seats }: TableState): number | null {
  const newest = Math.max(-1, ...seats.filter(({ isVacant }) => !isVacant).map(({ id }) => id));
  const [greeted, setGreeted] = useState(newest);
  useEffect(() => {
    if (newest <= greeted) return;
    audio.play('turn');
    const timer = setTimeout(setGreeted, GREETING_MS, newest);
    return () => clearTimeout(timer);
  }, [newest]);
  return newest > greeted ? newest : null;
}

function seatsAtRim(table: TableState, newcomer: number | null): RimSeat[] {
  const profiles = tableProfiles(table);
  const chair = (index: number) => ({ key: `chair ${index}`, class: 'free', plate: stageText().freeSeat });
  const seated = table.seats.map(({ id, player, isVacant, isAway, wins }, index): RimSeat => {
    if (isVacant) return chair(index);
    const profile = itemAt(profiles, index);
    const standing = table.cup
      ? table.cup.sittingOutNext.includes(id) && cupText().sitsOut
      : wins > 0 && onlineText().lobby.wins({ count: wins });
    const readiness = readinessOf(table, itemAt(table.seats, index));
    const note = isAway ? onlineText().away : readiness === 'ready' ? standing : learnText().readiness[readiness];
    return {
      key: id,
      face: profile.face,
      expression: id === newcomer ? 'cheering' : isAway ? 'thinking' : newcomer === null ? 'calm' : 'glad',
      class: `${isAway ? 'away' : ''} ${profile.name.length > SHORT_NAME ? 'long' : ''}`,
      plate: (
        <>
          {id === table.host && <Icon name="crown" />}
          <Name profile={profile} />
          {(note || player !== 'human') && (
            <small class={player === 'human' ? '' : 'of-bot'}>
              {player === 'human' ? note : <LevelBadge level={player} />}
            </small>
          )}
        </>
      ),
    };
  });
  const places = table.cup ? CUP_PLACES : GAMES[table.game].engine.maxPlayers;
  const chairs = table.kind !== 'fixed' && hasRoom(table) ? places - seated.length : 0;
  return [...seated, ...range(chairs).map((index) => chair(seated.length + index))];
}

export function StageLobby({ table, link }: { table: TableState; link: string | null }) {
  const newcomer = useNewcomer(table);
  return (
    <StageSet game={table.game}>
      <Rim seats={seatsAtRim(table, newcomer)} />
      <CodeBoard code={table.code} link={link} hasRoom={hasRoom(table)} />
      <div class="stage-rules">
        {table.cup?.alternates && <p>{cupText().ofBothGames}</p>}
        <StageHouseRules table={table} />
      </div>
      <StageLine>{nextStep(table)}</StageLine>
    </StageSet>
  );
}
