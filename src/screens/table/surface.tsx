import type { ComponentChildren, TargetedMouseEvent } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { tableText } from '../../../generated/text/page.ts';
import type { GameUi } from '../../games/game-ui.ts';
import type { HudProps } from '../../ui/hud.ts';
import { plain } from '../../ui/name-text.ts';
import { Tip } from '../../ui/tip.tsx';
import { hideTip } from '../../ui/tips.ts';
import { HouseSign, hasHouseRules } from '../house-rules/lazy.ts';

/** Enough for a screen reader to catch up after the bots have played at once. */
const EVENTS_ANNOUNCED = 24;

interface SurfaceProps {
  readonly ui: GameUi;
  readonly hud: Omit<HudProps, 'news'>;
  /** A lesson has dimmed all but its step. */
  readonly isSpotlit?: boolean;
  /** The house rules need no card of their own. */
  readonly areRulesTold?: boolean;
  readonly onTap?: (event: TargetedMouseEvent<HTMLElement>) => void;
  readonly children?: ComponentChildren;
}

/** All that lies over the scene, in a match or a replay. */
export function Surface({ ui, hud, isSpotlit, areRulesTold, onTap, children }: SurfaceProps) {
  const { status, layout, profiles } = hud;
  const { view, log } = status.shown;
  const firstAnnounced = Math.max(0, log.length - EVENTS_ANNOUNCED);
  const lines = log.slice(firstAnnounced).map((event) => ui.describe(event, profiles));

  // An explanation may be stale after a move, or be the last viewer's secret.
  useLayoutEffect(hideTip, [status.moveCount, view.seat]);

  return (
    <div
      class={`table ${layout.mode} theme-${view.game} ${layout.seatless ? 'seatless' : ''} ${isSpotlit ? 'spotlit' : ''}`}
      style={{ fontSize: `${16 * layout.unit}px` }}
      onClickCapture={onTap}
    >
      <ui.Hud {...hud} news={lines.findLast((line) => line !== null) ?? ''} />
      {children}
      {hasHouseRules(view) && (
        <HouseSign view={view} layout={layout} moveCount={status.moveCount} isTold={areRulesTold} />
      )}
      <div class="spoken" role="log" aria-label={tableText().log}>
        {lines.map((line, index) => line && <p key={firstAnnounced + index}>{plain(line)}</p>)}
      </div>
      <Tip />
    </div>
  );
}
