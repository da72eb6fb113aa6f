import type { ComponentChildren } from 'preact';
import { store } from '../core/store.ts';

export type Explanation = () => ComponentChildren;

interface OpenTip {
  readonly anchor: HTMLElement;
  readonly content: ComponentChildren;
  /** It was asked for, by a press on something that does nothing else. */
  readonly isAskedFor: boolean;
}

/** The explanation that is open, and the thing that it explains. */
export const tip = store<OpenTip | null>(null);

let timer: ReturnType<typeof setTimeout> | undefined;

export function cancelPendingTip(): void {
  clearTimeout(timer);
}

export function hideTip(): void {
  cancelPendingTip();
  tip.set(null);
}

export function showTip(anchor: HTMLElement, explain: Explanation, isAskedFor = false): void {
  cancelPendingTip();
  if (anchor.isConnected) tip.set({ anchor, content: explain(), isAskedFor });
}

export function showTipAfter(milliseconds: number, anchor: HTMLElement, explain: Explanation): void {
  cancelPendingTip();
  timer = setTimeout(() => showTip(anchor, explain), milliseconds);
}
