import './stage.css';
import { useEffect } from 'preact/hooks';
import type { AppSnapshot } from '../../app/chart.ts';
import type { OnlineTable } from '../../app/online/online-table.ts';
import { isAtRest } from '../../app/online/stage.ts';
import { propsOf } from '../../app/screens.ts';
import { audio } from '../../audio/audio.ts';
import type { TableStatus } from '../../charts/status.ts';
import type { MatchSummary } from '../../games/game-ui.ts';
import { PAGES } from '../../games/pages.ts';
import { onlineServer } from '../../online/server-address.ts';
import { standingsCue } from '../../protocol/cues.ts';
import type { TableState } from '../../protocol/table.ts';
import { useWatch } from '../../ui/hooks.ts';
import { CupStage } from '../cup/cup-stage.tsx';
import { underWayLine } from '../cup/words.ts';
import { LazyLesson } from '../learn/offer.tsx';
import { useTableLink } from '../online/table-link.ts';
import type { ScreenProps } from '../open-screen.tsx';
import { TableScreen } from '../table/table.tsx';
import { CodeBadge } from './code.tsx';
import { SoundNote, StageControls } from './controls.tsx';
import { Greeting } from './greeting.tsx';
import { Interruption, Reaching, Unreachable } from './interruptions.tsx';
import { StageLobby } from './lobby.tsx';
import { StageResults } from './results.tsx';
import { useCue } from './use-cue.ts';

interface StageScreenProps extends ScreenProps {
  readonly page: AppSnapshot;
  readonly status: TableStatus | null;
  readonly summary: MatchSummary | undefined;
}

interface BetweenProps {
  readonly online: OnlineTable;
  readonly table: TableState;
  readonly link: string | null;
}

/** What the room sees while no match is on. A screen that does not show the code itself gets the corner's badge. */
function BetweenMatches({ online, table, link }: BetweenProps) {
  const { game } = table.lesson ?? table;
  const hasMatch = useWatch(online.content) !== 'lobby';
  useEffect(() => {
    audio.setGame(game);
    audio.music(PAGES[game].music);
  }, [game]);
  // The standings come after the match's own results, which may still be loading.
  const isTooSoon = table.phase === 'over' && hasMatch;
  useCue(online, table.phase === 'over' && !hasMatch && !table.lesson ? standingsCue(table.matchNumber) : null);
  if (table.lesson) return <LazyLesson online={online} table={table} />;
  if (!table.cup?.results.length) return <StageLobby table={table} link={link} />;
  return isTooSoon ? <Reaching /> : <CupStage table={table} cup={table.cup} />;
}

function OpenStage({ online, page, status, summary, ...screen }: StageScreenProps & { online: OnlineTable }) {
  const { client, code } = online;
  const [table, line] = [useWatch(client.table), useWatch(client.status)];
  const link = useTableLink(code, screen.services.invitations);
  const { session } = page.context;

  if (line.state === 'failed') return <Unreachable code={code} {...line} {...screen} />;
  if (!table) return <Reaching />;

  const { cup } = table;
  const isMatchOn = status && table.phase !== 'lobby' && !page.hasTag('results');

  function picture(table: TableState) {
    if (!session || !status) return <BetweenMatches {...{ online, table, link }} />;
    if (page.hasTag('results')) return <StageResults {...{ online, table, session, summary }} />;
    // One press must not hurry the match past the whole room.
    const watched = { session: { ...session, send() {} }, status: { ...status, isLocked: true } };
    return <TableScreen {...watched} online={online} {...screen} />;
  }

  return (
    <>
      {picture(table)}
      <Interruption table={table} line={line} isAtRest={!status || isAtRest(status)} />
      <div class={`stage-frame stage-corner theme-${table.game}`}>
        <CodeBadge code={code} link={link} />
        <Greeting table={table} />
        <SoundNote />
        {cup && isMatchOn && <p class="stage-tag stage-match">{underWayLine({ table, cup })}</p>}
      </div>
    </>
  );
}

/** An online table on a big screen, from its lobby to its results. It takes no seat, and needs no press. */
export function StageScreen(props: StageScreenProps) {
  const { places, online } = props.page.context;
  const { code } = propsOf(places, 'online');
  useEffect(() => () => audio.music(null), []);
  return (
    <StageControls onLeave={props.commands.menu}>
      {online.table ? (
        <OpenStage online={online.table} {...props} />
      ) : (
        <Unreachable code={code} cause={onlineServer() ? 'bad-code' : 'no-server'} {...props} />
      )}
    </StageControls>
  );
}
