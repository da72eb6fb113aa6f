import './results.css';
import { cupText } from '../../../generated/text/cup.ts';
import { onlineText } from '../../../generated/text/online.ts';
import { hasCupAtStake } from '../../app/online/cup-stake.ts';
import type { OnlineTable } from '../../app/online/online-table.ts';
import { awaitsCue } from '../../app/online/own-layout.ts';
import { request } from '../../app/online/refusal.ts';
import { itemAt } from '../../core/lists.ts';
import type { CupState } from '../../protocol/cup.ts';
import type { TableState } from '../../protocol/table.ts';
import { useWatch } from '../../ui/hooks.ts';
import { Name } from '../../ui/name.tsx';
import { usePanels } from '../../ui/panels.ts';
import { CupStandings } from '../cup/standings.tsx';
import { championLine, hasCompany, isCupOver, nextMatchOf, starterName, titleOf, verdictLine } from '../cup/words.ts';
import { LessonOffer } from '../learn/offer.tsx';
import type { ResultsProps } from '../results/finished-match.ts';
import { ResultsSheet } from '../results/results-sheet.tsx';
import { leaveTable } from './leave-table.ts';
import { mayRematch, maySit, ownSeat, tableProfiles } from './people.ts';

/** What has happened at the table since the match ended. */
function noteOf(table: TableState): string | undefined {
  const text = onlineText();
  if (table.unseated === 'removed') return text.lobby.removed;
  if (ownSeat(table)?.isUndecided) return text.askedAgain;
  return { over: undefined, lobby: text.nextMatch, playing: text.begunWithout }[table.phase];
}

function finaleOf({ me }: TableState, cup: CupState) {
  const isCheered = me !== null && cup.champions.includes(me);
  return { verdict: { title: championLine(cup), isCheered }, news: verdictLine(cup) ?? undefined };
}

/** The most wins first. */
function Tally({ table }: { table: TableState }) {
  const profiles = tableProfiles(table);
  const ranked = [...table.seats.entries()].sort(
    ([, first], [, second]) => second.wins - first.wins || first.id - second.id,
  );
  return (
    <p class="tally">
      <span class="aside">{onlineText().tally}</span>
      {ranked.map(([index, { id, wins }]) => (
        <span key={id}>
          <Name profile={itemAt(profiles, index)} /> <b>{wins}</b>
        </span>
      ))}
    </p>
  );
}

/** What the results of an online match offer: the cup's standings or the evening's tally, and the way to the next match. */
export function OnlineResults({
  online: { client, layout, leaveResults },
  ...props
}: ResultsProps & { online: OnlineTable }) {
  const text = onlineText();
  const { openPanel } = usePanels();
  const table = useWatch(client.table);
  const isHand = useWatch(layout) === 'hand';
  // A hand neither names the champion first, nor hurries the room on.
  const isEarly = awaitsCue(client);
  if (!table) return null;
  const { cup } = table;
  const callsNext = (table.phase === 'over' && mayRematch(table)) || ownSeat(table)?.isUndecided;

  function goOn(): void {
    if (!table) return;
    if (callsNext) void request(client.rematch(table.game));
    else if (table.me !== null) void client.back();
    leaveResults();
  }

  const toLobby = { action: 'rematch', label: callsNext ? text.lobby.again : text.toLobby, onPress: goOn };

  /** In a cup only the host has anything to press, and a latecomer. */
  const onwardInCup = (cup: CupState) => {
    const words = cupText();
    const [game, name] = [cup.coming[0], starterName(table) ?? text.lobby.host];
    if (isEarly) return { main: words.lookUp };
    if (maySit(table)) return { main: { action: 'join-cup', label: words.join, onPress: () => openPanel('joinCup') } };
    if (!callsNext)
      return { main: game ? words.waitingFor({ name, game: titleOf(game) }) : words.waitingForNew({ name }) };
    if (!game) return { main: { ...toLobby, label: words.newCup } };
    if (!hasCompany(table)) return { main: { ...toLobby, label: text.toLobby }, news: words.needsCompany };
    return {
      main: { action: 'start', label: words.start(nextMatchOf(cup)), onPress: () => request(client.start()) },
      insteadOfShare: { ...toLobby, icon: 'friends', label: words.lobby } as const,
    };
  };

  const onward = cup && table.phase === 'over' ? onwardInCup(cup) : { main: toLobby };
  // A hand has no podium to say that its headline is about the last match alone.
  const finale = isHand && cup && isCupOver(cup) && table.phase === 'over' && !isEarly ? finaleOf(table, cup) : null;
  const menu = () => (hasCupAtStake(table) ? openPanel('leaveTable') : leaveTable(client, props.commands));
  const commands = { ...props.commands, menu };
  const standings = cup
    ? cup.results.length > 0 &&
      !isEarly && (
        <>
          <CupStandings table={table} cup={cup} isHeadlined={finale !== null} />
          {cup.coming.length > 0 && <LessonOffer client={client} table={table} />}
        </>
      )
    : table.matchNumber > 1 && <Tally table={table} />;
  return (
    <ResultsSheet {...props} commands={commands} standings={standings} news={noteOf(table)} {...onward} {...finale} />
  );
}
