import { MENU, type Place, type Places, screenIndex } from '../browser/places.ts';
import type { ReplayRequest } from './screens.ts';

/** Gives the places that would lead to a screen, from those where the player is now. */
export type Placing = (places: Places, screen: Place) => Places;

const identity = ({ name, props }: Place) => JSON.stringify([name, props]);

export const isSameScreen = (first: Place, second: Place) => identity(first) === identity(second);

const orMenu = (places: Places) => (places.length > 0 ? places : [MENU]);

/** Without the current screen and its dialogs. */
export const withoutScreen = (places: Places): Places => orMenu(places.slice(0, screenIndex(places)));

/** A dialog may have changed what its screen keeps, which the history entry beneath it does not know. */
export const withKept = (places: Places, { kept }: Place): Places =>
  places.map((place, index) =>
    kept && index === screenIndex(places) ? { ...place, kept: { ...place.kept, ...kept } } : place,
  );

/** In place of the current screen and its dialogs, so that Back passes over them. The menu is never replaced. */
export const insteadOfScreen: Placing = (places, screen) => [...withoutScreen(places), screen];

/** Straight after the menu, whatever lay between. */
export const besideMenu: Placing = (_, screen) => [MENU, screen];

/** One place further, so that Back returns here. A screen that is already among the places is returned to. */
export const onward: Placing = (places, screen) => {
  const index = places.findIndex((place) => place.kind === 'screen' && isSameScreen(place, screen));
  return index < 0 ? [...places, screen] : places.slice(0, index + 1);
};

/** In place of every match and replay, so that an evening of rematches is still one Back from where it began. */
export const insteadOfTable: Placing = (places, screen) => {
  const index = places.findIndex(({ name }) => name === 'match' || name === 'replay');
  return [...orMenu(index < 0 ? places : places.slice(0, index)), screen];
};

/** Whether the current screen was opened from a review, as a retry is. */
export function cameFromReview(places: Places): boolean {
  const before: Partial<ReplayRequest> | undefined = places[screenIndex(places) - 1]?.props;
  return before?.review !== undefined;
}
