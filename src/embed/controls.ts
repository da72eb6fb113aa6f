import './host.css';
import { tableText } from '../../generated/text/page.ts';
import type { Pace } from '../charts/pace.ts';
import { store, type Watchable } from '../core/store.ts';
import { offerFocus } from '../ui/keyboard.ts';
import type { Controls } from './port.ts';

const INPUT_EVENTS = ['keydown', 'keyup', 'pointerdown', 'mousedown', 'click'] as const;

/** `inert` stops neither a modal dialog nor the shortcuts. An ad's own elements lie outside the page, and still work. */
function swallowInput(page: HTMLElement, signal: AbortSignal): void {
  const swallow = (event: Event) => {
    const { target } = event;
    if (target !== document.body && !(target instanceof Node && page.contains(target))) return;
    event.stopImmediatePropagation();
    const isBrowsers =
      event instanceof KeyboardEvent && (event.ctrlKey || event.metaKey || /^(Tab|F\d)/.test(event.key));
    if (!isBrowsers) event.preventDefault();
  };
  for (const type of INPUT_EVENTS) window.addEventListener(type, swallow, { capture: true, signal });
}

/** Returns the function that opens the page again. */
function shutPage(page: HTMLElement): () => void {
  const focused = document.activeElement;
  const shut = new AbortController();
  swallowInput(page, shut.signal);
  page.inert = true;
  return () => {
    shut.abort();
    page.inert = false;
    offerFocus(focused);
  };
}

export function createControls(pace: Pace, page: HTMLElement): Controls & { readonly isSilenced: Watchable<boolean> } {
  const veil = Object.assign(document.createElement('div'), { className: 'veil', role: 'status' });
  page.after(veil);
  const silences = new Set<string>();
  const isSilenced = store(false);
  let reopen: (() => void) | null = null;

  return {
    isSilenced,
    hold(reason, isHeld) {
      pace.setHold(reason, isHeld);
      const holds = pace.holds.get();
      veil.textContent = holds.includes('host') ? tableText().paused : '';
      if (holds.includes('host') || holds.includes('ad')) {
        reopen ??= shutPage(page);
      } else {
        reopen?.();
        reopen = null;
      }
    },
    silence(reason, isSilent) {
      if (isSilent) silences.add(reason);
      else silences.delete(reason);
      isSilenced.set(silences.size > 0);
    },
  };
}
