import { store, type Watchable } from '../core/store.ts';
import { isEmbedded } from './embedding.ts';

/** A screen, or a dialog over the screen before it. It is plain JSON, since the browser stores it. */
export interface Step {
  readonly kind: 'screen' | 'panel';
  readonly name: string;
  readonly props?: object;
  /** The address that opened a screen. Without one, the address bar shows only the page and its options. */
  readonly address?: string;
  /** What was typed, picked or scrolled to here, by key. */
  readonly kept?: Readonly<Record<string, unknown>>;
}

/** What a history entry holds. Each has all the steps that led to it, so a reload or a jump needs no other entry. */
interface Entry {
  readonly steps: readonly Step[];
  /** How many entries of the same run of steps lie before this one. */
  readonly depth: number;
  /** The id of the entry's match, which is all that the first release kept here. */
  readonly match?: string;
}

export const MENU: Step = { kind: 'screen', name: 'menu' };

const current = store<readonly Step[]>([MENU]);

/** Where the player is, and how they got there. The first step is always a screen. */
export const steps: Watchable<readonly Step[]> = current;

export const setSteps = current.set;

export const screenIndex = (all = steps.get()) => all.findLastIndex(({ kind }) => kind === 'screen');

export const currentScreen = (all = steps.get()): Step => all[screenIndex(all)] ?? MENU;

/** Does what the browser's Back does, at once and in an embed too. */
export function goBack(): void {
  setSteps(steps.get().length > 1 ? steps.get().slice(0, -1) : [MENU]);
}

/** Stores a value with the step at `index`, for as long as that step lasts. */
export function keep(index: number, key: string, value: unknown): void {
  setSteps(steps.get().map((step, at) => (at === index ? { ...step, kept: { ...step.kept, [key]: value } } : step)));
}

const entry = (): Partial<Entry> => history.state ?? {};

function storedSteps(): readonly Step[] | null {
  const { steps, match } = entry();
  if (Array.isArray(steps)) return steps;
  return match ? [MENU, { kind: 'screen', name: 'match', props: { id: match }, address: location.href }] : null;
}

interface HistoryOptions {
  /** What the address bar shows on a screen. */
  addressOf(screen: Step): string;
  /** The page has loaded, or the browser has moved. `stored` is null where the address is new to this tab. */
  onArrival(stored: readonly Step[] | null, isFirst: boolean): void;
}

/**
 * Keeps the browser's history equal to the steps, one entry for each. An embed shares its host's history, so it keeps
 * them all in the one entry that it has. Returns the function that writes the entries again.
 */
export function connectHistory({ addressOf, onArrival }: HistoryOptions): () => void {
  /** `history.go` takes effect later, and until then no entry can be added. */
  let isGoingBack = false;

  function write(method: 'pushState' | 'replaceState', steps: readonly Step[], depth: number): void {
    const screen = currentScreen(steps);
    const { id: match } = (screen.props ?? {}) as { id?: string };
    history[method]({ steps, depth, match } satisfies Entry, '', addressOf(screen));
  }

  function update(): void {
    const all = steps.get();
    const [depth, wanted] = [entry().depth ?? 0, isEmbedded() ? 0 : all.length - 1];
    try {
      write('replaceState', depth < wanted && !isGoingBack ? all.slice(0, depth + 1) : all, depth);
      if (isGoingBack) return;
      for (let next = depth + 1; next <= wanted; next++) write('pushState', all.slice(0, next + 1), next);
      if (depth > wanted) history.go(wanted - depth);
      isGoingBack = depth > wanted;
    } catch {
      // Some sandboxes forbid it, and Safari limits its rate. The game goes on, and the next step tries again.
    }
  }

  window.addEventListener('popstate', () => {
    const [stored, wasGoingBack] = [storedSteps(), isGoingBack];
    isGoingBack = false;
    if (stored && wasGoingBack) update();
    else onArrival(stored, false);
  });
  steps.watch(update);
  onArrival(storedSteps(), true);
  return update;
}
