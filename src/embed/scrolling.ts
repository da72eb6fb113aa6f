import { firstPress, isEmbedded } from '../browser/embedding.ts';

type Direction = readonly [x: number, y: number];

const KEY_DIRECTIONS: Readonly<Record<string, Direction>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  PageUp: [0, -1],
  PageDown: [0, 1],
  Home: [0, -1],
  End: [0, 1],
  ' ': [0, 1],
};

const USES_SPACE = 'button, summary, select, textarea, input:not([type="range"])';
const USES_ARROWS = 'select, textarea, input:not([type="checkbox"], [type="file"])';
const USES_PAGE_KEYS = 'select, input[type="range"]';

function hasRoom(overflow: string, step: number, position: number, end: number): boolean {
  return step !== 0 && /auto|scroll/.test(overflow) && (step < 0 ? position > 0 : position < end - 1);
}

/** Whether a panel of ours takes the scroll. What none takes, the browser hands to the host. */
function scrollsPanel(target: EventTarget | null, [x, y]: Direction): boolean {
  for (let panel = target instanceof Element ? target : null; panel; panel = panel.parentElement) {
    const { overflowX, overflowY } = getComputedStyle(panel);
    if (hasRoom(overflowY, y, panel.scrollTop, panel.scrollHeight - panel.clientHeight)) return true;
    if (hasRoom(overflowX, x, panel.scrollLeft, panel.scrollWidth - panel.clientWidth)) return true;
  }
  return false;
}

function isForControl({ key, target }: KeyboardEvent): boolean {
  const users = key === ' ' ? USES_SPACE : key.startsWith('Page') ? USES_PAGE_KEYS : USES_ARROWS;
  return target instanceof Element && target.matches(users);
}

function onWheel(event: WheelEvent): void {
  const isZoom = event.ctrlKey;
  if (!isZoom && !scrollsPanel(event.target, [event.deltaX, event.deltaY])) event.preventDefault();
}

/** In an iframe, the host scrolls freely over the game until the first press, and never after it. */
export async function containScrolling(): Promise<void> {
  if (!isEmbedded()) return;
  // With nothing in focus, keys scroll whatever was pressed last.
  let lastPressed: EventTarget | null = null;
  window.addEventListener('pointerdown', ({ target }) => {
    lastPressed = target;
  });
  window.addEventListener('keydown', (event) => {
    const direction = event.key === ' ' && event.shiftKey ? KEY_DIRECTIONS.PageUp : KEY_DIRECTIONS[event.key];
    if (!direction || event.altKey || isForControl(event)) return;
    if (!scrollsPanel(event.target === document.body ? lastPressed : event.target, direction)) event.preventDefault();
  });

  document.documentElement.classList.add('untouched');
  await firstPress();
  document.documentElement.classList.remove('untouched');
  window.addEventListener('wheel', onWheel, { passive: false });
}
