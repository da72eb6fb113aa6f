import type { ComponentChildren } from 'preact';
import { store } from '../core/store.ts';

export type Explanation = () => ComponentChildren;

/** The explanation that is open, and the thing that it explains. */
export const tip = store<{ readonly anchor: HTMLElement; readonly content: ComponentChildren } | null>(null);

let timer: ReturnType<typeof setTimeout> | undefined;

export function cancelPendingTip(): void {
  clearTimeout(timer);
}

export function hideTip(): void {
  cancelPendingTip();
  tip.set(null);
}

export function showTip(anchor: HTMLElement, explain: Explanation): void {
  cancelPendingTip();
  if (anchor.isConnected) tip.set({ anchor, content: explain() });
}

export function showTipAfter(milliseconds: number, anchor: HTMLElement, explain: Explanation): void {
  cancelPendingTip();
  timer = setTimeout(() => showTip(anchor, explain), milliseconds);
}
