import { tableText } from '../../../generated/text/page.ts';
import type { Commands } from '../../app/commands.ts';
import type { Services } from '../../app/load-game.ts';
import type { OnlineTable } from '../../app/online/online-table.ts';
import type { Session } from '../../app/run-table.ts';
import type { TableStatus } from '../../charts/status.ts';
import { itemAt } from '../../core/lists.ts';
import { lazyPart } from '../../ui/lazy.tsx';
import { hasGoals, Opening } from '../progress/opening.tsx';
import { useCoverWhenAway } from './cover.ts';
import { Curtain } from './curtain.tsx';
import { useGuidance } from './guidance.ts';
import { HintWarning, useHintWarning } from './hint-warning.tsx';
import { LiveTable } from './live-table.tsx';
import { Tools } from './tools.tsx';

/** Says what is special about a match, until it has been once round the table. */
function openingTitle({ save, ui, seats }: Session, moveCount: number): string | undefined {
  const { origin, inherited = 0, toBeat } = save() ?? {};
  const text = tableText();
  if (moveCount >= inherited + seats.length) return undefined;
  if (toBeat !== undefined) return text.toBeat({ score: toBeat, isLowerBetter: ui.compareScores(0, 1) < 0 });
  return origin === 'daily' ? text.daily : inherited > 0 ? text.retry : undefined;
}

const OnlineOverlay = lazyPart(async () => (await import('../online/overlay.tsx')).OnlineOverlay);

const HandOverlay = lazyPart(async () => (await import('../hand/overlay.tsx')).HandOverlay);

interface TableScreenProps {
  readonly session: Session;
  readonly status: TableStatus;
  /** The online table that the match is played at, if any. */
  readonly online: OnlineTable | null;
  readonly services: Services;
  readonly commands: Commands;
}

/** A match, local or online. */
export function TableScreen({ session, status, online, services, commands }: TableScreenProps) {
  const { send } = session;
  const { shown, activity, moveCount } = status;
  const { guidance, askForHint, isScripted } = useGuidance(session, status);
  const { warning, onBulb } = useHintWarning(session, status, askForHint);
  const save = session.save();
  const title = isScripted ? tableText().lesson : openingTitle(session, moveCount);
  const showsSecrets = activity === 'input' && session.mine.length > 1 && shown.view.seat !== null;
  const onHint = activity === 'input' ? onBulb : undefined;
  const isTimed = online?.client.table.get()?.options.turnSeconds != null;
  useCoverWhenAway(session, services);

  return (
    <LiveTable
      {...{ session, status, services, guidance, title, isScripted, isTimed }}
      isAsking={warning !== null}
      hasGoals={save !== null && hasGoals(save)}
    >
      {({ layout, profiles }) => (
        <>
          {activity === 'curtain' && (
            <Curtain
              key={shown.desk}
              profile={itemAt(profiles, shown.desk)}
              layout={layout}
              onLift={() => send({ type: 'CONTINUE' })}
            />
          )}
          {online && session.hand ? (
            <HandOverlay
              client={online.client}
              ui={session.ui}
              hand={session.hand}
              {...{ services, status, profiles, onHint }}
            />
          ) : online ? (
            <OnlineOverlay
              client={online.client}
              invitations={services.invitations}
              {...{ status, layout, profiles, onHint }}
            />
          ) : (
            <Tools
              layout={layout}
              onHint={onHint}
              hasHints={session.mine.length > 0}
              onCover={showsSecrets ? () => send({ type: 'COVER' }) : undefined}
              onSkipLesson={save && isScripted ? () => commands.skipLesson(save) : undefined}
            />
          )}
          {save && <Opening key={save.id} save={save} layout={layout} />}
          {warning && <HintWarning warning={warning} layout={layout} />}
        </>
      )}
    </LiveTable>
  );
}
