import { wasPressed } from '../browser/embedding.ts';
import type { SettingsStore } from '../storage/settings.ts';
import { hideTip, tip } from './tips.ts';

const STEPS: Readonly<Record<string, number>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** Whether the latest press was a key's. The styles show the keys' badges and the focus ring by the same class. */
export const isUsingKeyboard = () => document.documentElement.classList.contains('keyboard');

/** Moves the focus, unless that would take it from the page that embeds us. */
export function offerFocus(element: Element | null | undefined): void {
  if (wasPressed() && document.hasFocus() && element instanceof HTMLElement) element.focus({ preventScroll: true });
}

function stepThroughMoves(step: number): void {
  const controls = [...document.querySelectorAll('.table [data-offered]')];
  const index = document.activeElement ? controls.indexOf(document.activeElement) : -1;
  offerFocus(controls.at(index < 0 ? 0 : (index + step) % controls.length));
}

function shortcutTarget({ key, code }: KeyboardEvent, settings: SettingsStore): HTMLElement | undefined {
  // Keys that type a character can be switched off, since speech input sets them off by accident.
  if (key.length === 1 && !settings.get().shortcuts) return undefined;
  const controls = [...document.querySelectorAll<HTMLElement>('[data-key]')];
  const find = (name: string) => controls.find(({ dataset }) => dataset.key === name);
  const typed = find(key === '=' ? '+' : key.length === 1 ? key.toUpperCase() : key);
  // A key that types д, or & on a French keyboard, goes by its place instead.
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  return typed ?? (place && /^[^a-z\d+=-]$/i.test(key) ? find(place) : undefined);
}

/** A slider needs only the arrows; other fields may need any key. */
function isFieldsOwn({ key, target }: KeyboardEvent): boolean {
  if (target instanceof HTMLInputElement) return target.type !== 'range' || key in STEPS;
  return target instanceof HTMLSelectElement;
}

function onKeyDown(event: KeyboardEvent, settings: SettingsStore): void {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  document.documentElement.classList.add('keyboard');
  // A held key presses once, as a held mouse button does. Steppers alone repeat.
  const repeats = (element: unknown) => element instanceof HTMLElement && 'repeats' in element.dataset;
  if (event.repeat && (key === 'Escape' || (key === 'Enter' && !repeats(target)))) event.preventDefault();
  if (document.querySelector('dialog[open]') || isFieldsOwn(event)) return;

  const step = STEPS[key];
  const shortcut = shortcutTarget(event, settings);
  if (key === 'Escape' && tip.get()) {
    hideTip();
  } else if (shortcut) {
    event.preventDefault();
    if (!event.repeat || repeats(shortcut)) shortcut.click();
  } else if (step && document.querySelector('.table')) {
    event.preventDefault();
    stepThroughMoves(step);
  }
}

export function listenToKeyboard(settings: SettingsStore): void {
  document.addEventListener('keydown', (event) => onKeyDown(event, settings));
  document.addEventListener('pointerdown', () => document.documentElement.classList.remove('keyboard'));
}
