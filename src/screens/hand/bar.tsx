import { handText } from '../../../generated/text/hand.ts';
import { tableText } from '../../../generated/text/page.ts';
import type { TableStatus } from '../../charts/status.ts';
import { itemAt } from '../../core/lists.ts';
import type { GameUi } from '../../games/game-ui.ts';
import type { LookUp } from '../../games/hands.ts';
import type { TableState } from '../../protocol/table.ts';
import type { HandLayout } from '../../scene/hand-layout.ts';
import { Button } from '../../ui/button.tsx';
import { Head } from '../../ui/character.tsx';
import { boxStyle } from '../../ui/control.tsx';
import { Name, WithName } from '../../ui/name.tsx';
import { plain } from '../../ui/name-text.ts';
import { usePanels } from '../../ui/panels.ts';
import { Icon } from '../../ui/picture.tsx';
import type { Profile } from '../../ui/profiles.ts';
import { hasHouseRules } from '../house-rules/lazy.ts';
import { useOwnVerdict } from '../online/guesses.tsx';
import { ClockSign } from '../online/seat-signs.tsx';

interface BarProps {
  readonly layout: HandLayout;
  readonly ui: GameUi;
  readonly table: TableState;
  readonly status: TableStatus;
  readonly profiles: readonly Profile[];
  /** The stage is showing a move, so the turn that this hand knows of is over. */
  readonly isOnStage: boolean;
  readonly lookUp: LookUp | null;
  readonly onHint: (() => void) | undefined;
}

/** The menu, whose phone this is, whose turn it is, and the clock. It is gold on one's own turn. */
export function Bar({ layout, ui, table, status, profiles, isOnStage, lookUp, onHint }: BarProps) {
  const { openPanel } = usePanels();
  const [text, tools] = [handText(), tableText()];
  const { view, desk } = status.shown;
  const verdict = useOwnVerdict(table, status);
  const isOwnTurn = status.activity === 'input' || status.activity === 'reconsidering';
  const scoreOf = (seat: number) => ui.scoreText(itemAt(view.scores, seat));
  const standingOf = (seat: number) => text.standing({ name: itemAt(profiles, seat).name, score: scoreOf(seat) });
  const glance = lookUp?.fillsScreen === false && lookUp.line;
  const hasMoved = isOnStage && view.toAct === desk;
  const toAct = hasMoved || lookUp?.fillsScreen || table.isPaused ? null : view.toAct;
  const own = itemAt(profiles, desk);
  const heading = toAct === desk ? text.turnOf(own) : <Name profile={own} />;
  const detail =
    toAct === null || toAct === desk ? (
      scoreOf(desk)
    ) : (
      <WithName profile={itemAt(profiles, toAct)} line={(name) => text.turnOf({ name, isYou: false })} />
    );
  return (
    <header class={`hand-bar any-time ${isOwnTurn ? 'own-turn' : ''}`} style={boxStyle(layout.bar)}>
      <Button class="round" action="pause" shortcut="Escape" label={text.menu} onPress={() => openPanel('pause')}>
        <Icon name="log" />
        {hasHouseRules(view) && (
          <span class="house-mark">
            <Icon name="home" />
          </span>
        )}
      </Button>
      <Head face={own.face} />
      <div>
        <h1 class="clipped">{glance ? text.lookUp : heading}</h1>
        <p class={`clipped ${verdict ? `guess-verdict ${verdict.isRight ? 'right' : ''}` : ''}`}>
          {verdict?.line ?? (glance || detail)}
        </p>
      </div>
      {table.options.hints && onHint && (
        <Button class="round" action="hint" shortcut="H" label={tools.hint} onPress={onHint}>
          <Icon name="hint" />
        </Button>
      )}
      {table.clock && !isOnStage && (
        <ClockSign layout={layout} seat={desk} clock={table.clock} isOwn={view.toAct === desk} />
      )}
      <p class="spoken" role="status">
        {verdict?.line}
      </p>
      <ul class="spoken">
        {view.scores.map((score, seat) => (
          <li key={seat} data-seat={seat} data-score={score}>
            {plain(standingOf(seat))}
          </li>
        ))}
      </ul>
    </header>
  );
}
