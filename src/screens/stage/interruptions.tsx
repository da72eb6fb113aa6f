import './interruptions.css';
import { onlineText } from '../../../generated/text/online.ts';
import { commonText } from '../../../generated/text/page.ts';
import { stageText } from '../../../generated/text/stage.ts';
import { insteadOfScreen } from '../../app/navigation.ts';
import { isWrongCode } from '../../app/online/recover-stage.ts';
import { describeTableRefusal } from '../../app/online/refusal.ts';
import type { SocketStatus } from '../../online/request-socket.ts';
import type { LimitReached } from '../../protocol/refusals.ts';
import type { TableState } from '../../protocol/table.ts';
import { Button } from '../../ui/button.tsx';
import { Character } from '../../ui/character.tsx';
import { useMarkAncestor } from '../../ui/mark-ancestor.ts';
import { starterName } from '../cup/words.ts';
import { CodeForm } from '../online/code-form.tsx';
import type { ScreenProps } from '../open-screen.tsx';
import pizza from './pizza.svg?url';
import { StageSet } from './set.tsx';

interface InterruptionProps {
  readonly table: TableState;
  readonly line: SocketStatus;
  /** Nothing covers a move that is still being shown. */
  readonly isAtRest: boolean;
}

/** Why the table stands still, if it does. Each goes away by itself. */
export function Interruption({ table, line: { state }, isAtRest }: InterruptionProps) {
  const [text, host] = [stageText(), starterName(table)];
  const isDown = state === 'offline' || state === 'waiting';
  if (!isAtRest) return null;
  if (isDown || table.isBotStuck) {
    return (
      <div key="fault" class="stage-veil patient">
        <div class="stage-placard stage-card with-figure" role="alert">
          <Character face="explorer" expression="thinking" />
          <h1>{text.hangOn}</h1>
          <p>{isDown ? onlineText().line[state] : onlineText().botStuck}</p>
        </div>
      </div>
    );
  }
  if (!table.isPaused) return null;
  return (
    <div key="paused" class="stage-veil" data-paused>
      <div class="stage-placard stage-card" role="status">
        <img src={pizza} alt="" />
        <h1>{text.paused}</h1>
        {host && <p>{text.resumes({ host })}</p>}
      </div>
    </div>
  );
}

export function Reaching() {
  return (
    <StageSet>
      <div class="stage-placard stage-card patient" role="status">
        <p>{onlineText().line.connecting}</p>
      </div>
    </StageSet>
  );
}

interface UnreachableProps extends ScreenProps {
  readonly code: string;
  readonly cause: string;
  readonly limit?: LimitReached;
}

/** Why there is no table to follow. Only a wrong code waits for a person. */
export function Unreachable({ code, cause, limit, commands }: UnreachableProps) {
  const marker = useMarkAncestor<HTMLDivElement>('main', 'data-unreachable');
  const triesAgain = !isWrongCode(cause) && cause !== 'no-server';
  return (
    <StageSet>
      <div class="stage-placard stage-card with-figure" ref={marker}>
        <Character face="witch" expression="worried" />
        <p role="alert">{describeTableRefusal(cause, limit)}</p>
        {isWrongCode(cause) && (
          <CodeForm
            label={onlineText().lobby.code}
            initial={code}
            onCode={(typed) => commands.goOnStage(typed, insteadOfScreen)}
          />
        )}
        {triesAgain && <p>{stageText().triesAgain}</p>}
        {triesAgain && (
          <Button class="button primary" action="retry" onPress={() => location.reload()} leads>
            {commonText().retry}
          </Button>
        )}
      </div>
    </StageSet>
  );
}
