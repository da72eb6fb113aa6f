import type { RefObject } from 'preact';
import { commonText } from '../../generated/text/page.ts';
import { dismiss, notify } from '../browser/notices.ts';
import { type Navigation, panelsIn } from '../browser/places.ts';
import { store } from '../core/store.ts';
import type { Point, Rect } from '../scene/geometry.ts';
import type { SettingsStore } from '../storage/settings.ts';
import { useWatch } from './hooks.ts';
import { isUsingKeyboard } from './keyboard.ts';

// People tap in runs, to hurry a bot or to be rid of a result, and the next control may appear under their finger.
// So a control that comes up under a tap waits until the tapping has stopped. Any other control is live at once.
// Enter and Space make runs too, and since the focus follows the game, any new control is under them.

/** Taps closer together than this are one run. It leaves a margin over the 0.7 s of a slow run. */
const RUN_GAP_MS = 850;
/** How far a finger wanders within a run. */
const DRIFT_PX = 24;
/** A tap this close to a control's edge may have been meant for its neighbour. */
const EDGE_PX = 8;
/** After this many taps on a control that waits, the player is told why nothing happens. */
const TAPS_BEFORE_ADVICE = 3;
const ADVICE = 'tap-once';

const GUARDED = '.table [data-offered]:not(.any-time, .any-time *), .results button, .puzzle-verdict button';

const PRESSING_KEYS = ['Enter', ' '];

interface Tap {
  readonly isByKey: boolean;
  /** Where a finger or a pen came down. */
  readonly touch?: Point;
  /** Whether the next of its run could press this control by mistake. */
  reaches(control: Element): boolean;
  /** It was aimed at something that has gone since. */
  readonly isStale: boolean;
}

let tap: Tap | null = null;
/** The latest tap of a finger that counted, with how many dialogs were open before it. */
let counted: (Point & { readonly time: number; readonly dialogs: number }) | undefined;
let isByTouch = false;
let ignoredTaps = 0;
let runEnd: ReturnType<typeof setTimeout> | undefined;

/** The controls that are not live yet. They lack `data-move` and `data-action`, and the page's status is `busy`. */
export const waitingControls = store<readonly Element[]>([]);

/** Whether the latest press was a finger's or a pen's. */
export const wasTouch = () => isByTouch;

/** Whether the latest tap belongs to a run that began on something that has gone since. */
export const wasStrayTap = () => tap?.isStale === true;

/** Whether a click on a waiting control belongs to the run. A screen reader's and a shortcut's do not. */
export const isOfRun = ({ detail }: Pick<MouseEvent, 'detail'>) => detail > 0 || tap?.isByKey === true;

/** How far a point lies within a control's nearest edge. It is negative outside. */
function depthIn(control: Element, { x, y }: Point): number {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return Math.min(x - left, right - x, y - top, bottom - y);
}

const isNear = (control: Element, point: Point) => depthIn(control, point) > -DRIFT_PX;

function overlaps(control: Element, { x, y, width, height }: Rect): boolean {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return left < x + width && right > x && top < y + height && bottom > y;
}

/** How well a click on this control was aimed. A browser gives it the taps that land beside it too. */
export function aimAt(control: Element): 'sure' | 'glancing' | 'beside' {
  if (!tap?.touch || !isNear(control, tap.touch)) return 'sure';
  const depth = depthIn(control, tap.touch);
  return depth < 0 ? 'beside' : depth < EDGE_PX ? 'glancing' : 'sure';
}

function setTap(latest: Tap | null): void {
  tap = latest;
  const waiting = latest?.isStale ? [...document.querySelectorAll(GUARDED)].filter(latest.reaches) : [];
  if (waiting.length > 0 || waitingControls.get().length > 0) waitingControls.set(waiting);
}

/** Call once other controls are on show than before: in a new turn, on a result, or where something has closed. */
export function noteNewControls(): void {
  if (tap) setTap({ ...tap, isStale: true });
}

/**
 * Call as controls go that a finger may be on its way to, with where they were, or else for the whole screen.
 * What comes up there waits, as if a run of taps had just begun.
 */
export function expectLateTap(area?: Rect): void {
  const [earlier, isByKey] = [tap, isUsingKeyboard()];
  const reaches = (control: Element) => isByKey || !area || overlaps(control, area) || !!earlier?.reaches(control);
  setTap({ ...earlier, isByKey, reaches, isStale: true });
  onRelease();
}

/** Notes a press on something, and says whether it belongs to a stale run. */
function isStrayPress(target: EventTarget | null): boolean {
  clearTimeout(runEnd);
  const control = target instanceof Element ? target.closest(GUARDED) : null;
  const isOnLiveControl = control !== null && !waitingControls.get().includes(control);
  if (control && !isOnLiveControl && ++ignoredTaps === TAPS_BEFORE_ADVICE) notify(ADVICE, () => commonText().tapOnce);
  return tap?.isStale === true && !isOnLiveControl;
}

function onPointerDown({ clientX: x, clientY: y, pointerType, target }: PointerEvent, isInstant: boolean): void {
  if (tap?.isByKey) endRun();
  isByTouch = pointerType !== 'mouse';
  const isStale = isStrayPress(target);
  // At instant speed there is nothing to hurry, so a tap on a move may be followed by another at once.
  const allowsMoves = isInstant && target instanceof Element && target.closest('[data-move]') !== null;
  const reaches = (control: Element) => !(allowsMoves && control.matches('[data-move]')) && isNear(control, { x, y });
  // A mouse's double click is known by its `detail`, and at instant speed it makes no other runs.
  setTap(
    isInstant && !isByTouch ? null : { isByKey: false, touch: isByTouch ? { x, y } : undefined, reaches, isStale },
  );
}

function onKeyDown({ key, repeat, target }: KeyboardEvent, isInstant: boolean): void {
  const presses = PRESSING_KEYS.includes(key);
  // Any other key is a deliberate step, and so is the first key after a tap.
  if (!presses || !tap?.isByKey) endRun();
  if (!presses || repeat) return;
  // At instant speed only a curtain waits, since it may hide the next person's cards.
  const reaches = (control: Element) => !isInstant || control.matches('.curtain *');
  setTap({ isByKey: true, reaches, isStale: isStrayPress(target) });
}

function endRun(): void {
  if (ignoredTaps >= TAPS_BEFORE_ADVICE) dismiss(ADVICE);
  ignoredTaps = 0;
  setTap(null);
}

function onRelease(): void {
  clearTimeout(runEnd);
  runEnd = setTimeout(endRun, RUN_GAP_MS);
}

/**
 * Once a tap has opened or closed a dialog, the second half of a double tap would press whatever lies there now, such
 * as the menu's picture. A button that has its attribute is promised to be live, so that one takes it.
 */
function dropSecondTap(event: MouseEvent, dialogs: number): void {
  const { touch } = tap ?? {};
  if (!touch || event.detail === 0) return;
  const isLive = event.target instanceof Element && event.target.closest('[data-action], [data-move]') !== null;
  const isSecond =
    !isLive &&
    counted &&
    counted.dialogs !== dialogs &&
    event.timeStamp - counted.time < RUN_GAP_MS &&
    Math.hypot(touch.x - counted.x, touch.y - counted.y) < DRIFT_PX;
  if (isSecond) {
    event.preventDefault();
    event.stopPropagation();
  } else counted = { ...touch, time: event.timeStamp, dialogs };
}

export function listenToTaps(settings: SettingsStore, navigation: Navigation): void {
  const isInstant = () => settings.get().speed === 'instant';
  document.addEventListener('pointerdown', (event) => onPointerDown(event, isInstant()), true);
  document.addEventListener('keydown', (event) => onKeyDown(event, isInstant()), true);
  document.addEventListener('click', (event) => dropSecondTap(event, panelsIn(navigation.get()).length), true);
  for (const type of ['pointerup', 'pointercancel', 'keyup']) document.addEventListener(type, onRelease, true);
}

export function useIsWaiting({ current }: RefObject<Element | null>): boolean {
  return useWatch(waitingControls).some((control) => control === current);
}
