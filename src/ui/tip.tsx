import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../art/maths.ts';
import { useWatch } from './hooks.ts';
import { noteNewControls, wasTouch } from './tap-guard.ts';
import { hideTip, tip } from './tips.ts';

const MARGIN = 8;

function place(element: HTMLElement, anchor: DOMRect): void {
  const { offsetWidth: width, offsetHeight: height } = element;
  const [above, below] = [anchor.top - height - MARGIN, anchor.bottom + MARGIN];
  const fitsAbove = above >= MARGIN;
  const isBeside = !fitsAbove && below + height > innerHeight - MARGIN && anchor.right + width < innerWidth;
  const left = isBeside ? anchor.right + MARGIN : anchor.left + (anchor.width - width) / 2;
  element.style.left = `${clamp(left, MARGIN, innerWidth - width - MARGIN)}px`;
  element.style.top = `${clamp(fitsAbove ? above : below, MARGIN, innerHeight - height - MARGIN)}px`;
}

function isNear({ clientX: x, clientY: y }: PointerEvent, element: HTMLElement): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x >= left - MARGIN && x <= right + MARGIN && y >= top - MARGIN && y <= bottom + MARGIN;
}

/** The explanation would go with its control's focus, before the tap on it had become a click. */
const keepFocus = (event: Event) => event.preventDefault();

function close(): void {
  hideTip();
  noteNewControls();
}

/**
 * The open explanation. It stays while the mouse is on it, yet lets clicks through to the table beneath. One that
 * a finger opened, or that was asked for, is solid instead, and a tap on it only closes it.
 */
export function Tip() {
  const open = useWatch(tip);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!open || !element) return;
    place(element, open.anchor.getBoundingClientRect());
    const onMove = (event: PointerEvent) => {
      if (event.pointerType === 'mouse' && !isNear(event, open.anchor) && !isNear(event, element)) tip.set(null);
    };
    const onDown = ({ target }: PointerEvent) => target === open.anchor || target === element || hideTip();
    const listening = new AbortController();
    document.addEventListener('pointermove', onMove, listening);
    document.addEventListener('pointerdown', onDown, { capture: true, signal: listening.signal });
    window.addEventListener('resize', hideTip, listening);
    return () => listening.abort();
  }, [open]);
  return (
    <div aria-live="polite">
      {open && (
        // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it too.
        <div
          class={`tip any-time ${wasTouch() || open.isAskedFor ? 'solid' : ''}`}
          role="tooltip"
          ref={box}
          onClick={close}
          onMouseDown={keepFocus}
        >
          {open.content}
        </div>
      )}
    </div>
  );
}
