import type { RefObject } from 'preact';
import { dismiss, notify } from '../browser/notices.ts';
import { store } from '../core/store.ts';
import { settings } from '../storage/settings.ts';
import { commonText } from '../text/en/common.ts';
import { useWatch } from './hooks.ts';

// People tap in runs, to hurry a bot or to be rid of a result, and the next control may appear under their finger.
// So a control that comes up under a tap waits until the tapping has stopped. Any other control is live at once.

/** Taps closer together than this are one run. It leaves a margin over the 0.7 s of a slow run. */
const RUN_GAP_MS = 850;
/** How far a finger wanders within a run. */
const DRIFT_PX = 24;
/** After this many taps on a control that waits, the player is told why nothing happens. */
const TAPS_BEFORE_ADVICE = 3;
const ADVICE = 'tap-once';

const GUARDED = '.table [data-offered]:not(.any-time, .any-time *), .results button, .puzzle-verdict button';

interface Tap {
  readonly x: number;
  readonly y: number;
  /** At instant speed there is nothing to hurry, so a tap on a move may be followed by another at once. */
  readonly allowsMoves: boolean;
  /** It was aimed at something that has gone since. */
  readonly isStale: boolean;
}

let tap: Tap | null = null;
let isByTouch = false;
let ignoredTaps = 0;
let runEnd: ReturnType<typeof setTimeout> | undefined;

/** The controls that are not live yet. They lack `data-move` and `data-action`, and the page's status is `busy`. */
export const waitingControls = store<readonly Element[]>([]);

/** Whether the latest press was a finger's or a pen's. */
export const wasTouch = () => isByTouch;

/** Whether the latest tap belongs to a run that began on something that has gone since. */
export const wasStrayTap = () => tap?.isStale === true;

function mustWait(control: Element, { x, y, allowsMoves }: Tap): boolean {
  if (allowsMoves && control.matches('[data-move]')) return false;
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return x > left - DRIFT_PX && x < right + DRIFT_PX && y > top - DRIFT_PX && y < bottom + DRIFT_PX;
}

function setTap(latest: Tap | null): void {
  tap = latest;
  const waiting = latest?.isStale ? [...document.querySelectorAll(GUARDED)].filter((one) => mustWait(one, latest)) : [];
  if (waiting.length > 0 || waitingControls.get().length > 0) waitingControls.set(waiting);
}

/** Call once other controls are on show than before: in a new turn, on a result, or where something has closed. */
export function noteNewControls(): void {
  if (tap) setTap({ ...tap, isStale: true });
}

function onPointerDown({ clientX: x, clientY: y, pointerType, target }: PointerEvent): void {
  clearTimeout(runEnd);
  isByTouch = pointerType !== 'mouse';
  const isInstant = settings.get().speed === 'instant';
  const control = target instanceof Element ? target.closest(GUARDED) : null;
  const isOnLiveControl = control !== null && !waitingControls.get().includes(control);
  if (control && !isOnLiveControl && ++ignoredTaps === TAPS_BEFORE_ADVICE) notify(ADVICE, () => commonText().tapOnce);
  const allowsMoves = isInstant && control?.matches('[data-move]') === true;
  // A mouse's double click is known by its `detail`, and at instant speed it makes no other runs.
  if (isInstant && !isByTouch) setTap(null);
  else setTap({ x, y, allowsMoves, isStale: tap?.isStale === true && !isOnLiveControl });
}

function endRun(): void {
  if (ignoredTaps >= TAPS_BEFORE_ADVICE) dismiss(ADVICE);
  ignoredTaps = 0;
  setTap(null);
}

function onPointerUp(): void {
  clearTimeout(runEnd);
  runEnd = setTimeout(endRun, RUN_GAP_MS);
}

export function listenToTaps(): void {
  document.addEventListener('pointerdown', onPointerDown, true);
  for (const type of ['pointerup', 'pointercancel']) document.addEventListener(type, onPointerUp, true);
}

export function useIsWaiting({ current }: RefObject<Element | null>): boolean {
  return useWatch(waitingControls).some((control) => control === current);
}
