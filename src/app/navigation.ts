import { currentScreen, MENU, type Step, screenIndex, setSteps, steps } from '../browser/history.ts';
import type { ReplayRequest } from './chart.ts';

// Each of these gives the steps that would lead to a screen, from where the player is now.

const identity = ({ name, props }: Step) => JSON.stringify([name, props]);

export const isSameScreen = (first: Step, second: Step) => identity(first) === identity(second);

const isAtTable = ({ name }: Step) => name === 'match' || name === 'replay';

/** In place of the current screen and its dialogs, so that Back passes over them. The menu is never replaced. */
export function insteadOfScreen(screen: Step): Step[] {
  const before = steps.get().slice(0, screenIndex());
  return [...(before.length > 0 ? before : [MENU]), screen];
}

/** Straight after the menu, whatever lay between. */
export const besideMenu = (screen: Step): Step[] => [MENU, screen];

/** One step further, so that Back returns here. A screen that is already among the steps is returned to. */
export function onward(screen: Step): Step[] {
  const index = steps.get().findIndex((step) => step.kind === 'screen' && isSameScreen(step, screen));
  return index < 0 ? [...steps.get(), screen] : steps.get().slice(0, index + 1);
}

/** In place of every match and replay, so that an evening of rematches is still one Back from where it began. */
export function insteadOfTable(screen: Step): Step[] {
  const index = steps.get().findIndex(isAtTable);
  const before = index < 0 ? steps.get() : steps.get().slice(0, index);
  return [...(before.length > 0 ? before : [MENU]), screen];
}

/** Whether the current screen was opened from a review, as a retry is. */
export function cameFromReview(): boolean {
  const before: Partial<ReplayRequest> | undefined = steps.get()[screenIndex() - 1]?.props;
  return before?.review !== undefined;
}

/** Leaves the current screen, with its dialogs, for the step that it was opened from. */
export function leaveScreen(): void {
  setSteps(currentScreen() === steps.get()[0] ? [MENU] : steps.get().slice(0, screenIndex()));
}

export const isAtOnlineTable = () => currentScreen().name === 'table';
