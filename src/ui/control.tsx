import type { ComponentChildren, TargetedMouseEvent, TargetedPointerEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { audio } from '../audio/audio.ts';
import type { Rect } from '../scene/geometry.ts';
import { changeSelection, selection } from '../scene/selection.ts';
import { isUsingKeyboard } from './keyboard.ts';
import { plain } from './name-text.ts';
import { usePanelCount } from './panels.ts';
import { aimAt, isOfRun, useIsWaiting, wasStrayTap, wasTouch } from './tap-guard.ts';
import { cancelPendingTip, type Explanation, hideTip, showTip, showTipAfter, tip } from './tips.ts';

const HOVER_MS = 550;
const LONG_PRESS_MS = 420;

export function boxStyle({ x, y, width, height }: Rect) {
  return { position: 'absolute', left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}

export interface Press {
  readonly byTouch: boolean;
  /** A finger caught only the control's edge. */
  readonly isGlancing: boolean;
}

interface ControlProps {
  /** What a screen reader says. The children are for the eye alone. */
  readonly label: string;
  readonly children?: ComponentChildren;
  readonly class?: string;
  readonly rect?: Rect;
  /** Without it the control is not on offer, and a press only explains it. */
  readonly onPress?: ((press: Press) => void) | false;
  readonly explain?: Explanation;
  /** The move that it makes or begins. */
  readonly move?: string;
  readonly action?: string;
  readonly shortcut?: string;
  /** The scene's piece that lies beneath it, and answers to the pointer. */
  readonly piece?: string;
  readonly pressed?: boolean;
  /** A hint or a lesson points at it. */
  readonly pointed?: boolean;
  /** It makes no move, so quick clicks all count. */
  readonly repeats?: boolean;
  readonly attributes?: Readonly<Record<string, string | number>>;
}

/** A real button on the table, transparent where it lies over a card. */
export function Control(props: ControlProps) {
  const { label, children, rect, onPress, explain, piece, repeats } = props;
  const button = useRef<HTMLButtonElement>(null);
  const isWaiting = useIsWaiting(button);
  // Behind a dialog nothing can be pressed, so nothing there may claim to be on offer.
  const isLive = usePanelCount() === 0 && !isWaiting && onPress;
  const point = () => onPress && piece && changeSelection({ hovered: piece });
  const unpoint = () => selection.get().hovered === piece && changeSelection({ hovered: null });

  function onClick({ currentTarget, detail }: TargetedMouseEvent<HTMLButtonElement>): void {
    const isExplained = tip.get()?.anchor === currentTarget;
    const wasLongPress = wasTouch() && isExplained && detail > 0;
    if (!onPress) {
      // An explanation that a run of taps opened would lie over the button that they were meant for.
      if (explain && !(wasStrayTap() && detail > 0)) showTip(currentTarget, explain, !props.move);
      return;
    }
    // The next turn's button may already be under the second click of a double click.
    if (wasLongPress || (detail > 1 && !repeats) || (isWaiting && isOfRun({ detail }))) return;
    const byTouch = wasTouch() && detail > 0;
    const aim = byTouch ? aimAt(currentTarget) : 'sure';
    if (props.move && aim === 'beside') return;
    hideTip();
    audio.play(piece ? 'select' : 'press');
    onPress({ byTouch, isGlancing: aim !== 'sure' });
  }

  function onPointerDown({ currentTarget }: TargetedPointerEvent<HTMLButtonElement>): void {
    if (!wasTouch()) return;
    hideTip();
    if (explain) showTipAfter(LONG_PRESS_MS, currentTarget, explain);
  }

  return (
    <button
      type="button"
      ref={button}
      data-waiting={isWaiting ? '' : undefined}
      class={`control ${props.class ?? ''}`}
      style={rect && boxStyle(rect)}
      data-offered={onPress ? '' : undefined}
      data-pointed={onPress && props.pointed ? '' : undefined}
      data-move={isLive ? props.move : undefined}
      data-action={isLive ? props.action : undefined}
      data-key={onPress ? props.shortcut : undefined}
      data-repeats={repeats ? '' : undefined}
      aria-keyshortcuts={onPress ? props.shortcut : undefined}
      aria-disabled={!onPress && !explain ? true : undefined}
      aria-pressed={props.pressed}
      onClick={onClick}
      onPointerDown={onPointerDown}
      onPointerUp={cancelPendingTip}
      onPointerEnter={point}
      // Not on entering, which also happens when a control appears under a mouse that is lying still.
      onPointerMove={({ currentTarget, pointerType }) => {
        const isWanted = pointerType === 'mouse' && tip.get()?.anchor !== currentTarget;
        if (explain && isWanted) showTipAfter(HOVER_MS, currentTarget, explain);
      }}
      onPointerLeave={() => {
        unpoint();
        cancelPendingTip();
      }}
      onFocus={({ currentTarget }) => {
        if (!isUsingKeyboard()) return;
        cancelPendingTip();
        point();
        if (explain) showTipAfter(2 * HOVER_MS, currentTarget, explain);
      }}
      onBlur={({ currentTarget }) => {
        unpoint();
        if (tip.get()?.anchor === currentTarget) tip.set(null);
      }}
      onContextMenu={(event) => wasTouch() && event.preventDefault()}
      {...props.attributes}
    >
      <span class="spoken">{plain(label)}</span>
      <span class="face" aria-hidden="true">
        {children}
      </span>
    </button>
  );
}
