import { expect } from '@playwright/test';
import { seededRandom } from '../../../src/core/random.ts';
import { AT_REST, addressOf, fragmentOf, settle, shownScores } from './page.ts';
import { adviceOn, finished, GAMES, recordOf, stateOf } from './records.ts';
import { AWKWARD_NAMES } from './screens.ts';

const MOST_STEPS = 2500;
const ANTICS_SHARE = 0.3;
/** An animated spell lasts this many steps, so that a match stays cheap. */
const ANIMATED_STEPS = 4;
/** One match in so many is played from its deal. The monkey joins the others near their end, to keep them cheap. */
const WHOLE_EVERY = 9;
const LAST_MOVES = 14;
const KEYS = [...'12345dpqwertcnfsilh+-', 'Escape', 'Enter', 'Space', 'Tab', 'ArrowLeft', 'ArrowDown'];
const SIZES = [
  [360, 640],
  [640, 360],
  [390, 700],
  [800, 450],
  [940, 580],
  [200, 150],
];

/** Runs in the page: the status, this tab's match, and each button that a click at its centre would reach. */
function survey() {
  const buttons = [...document.querySelectorAll('button:enabled, input[type="radio"]')].flatMap((button) => {
    const { left, top, width, height } = button.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    const { move, action = button.value } = button.dataset;
    return button.contains(document.elementFromPoint(x, y)) ? [{ x, y, move, action }] : [];
  });
  const screen = history.state?.steps.findLast(({ kind }) => kind === 'screen');
  return {
    status: document.querySelector('main')?.dataset.status,
    isAnimated: Number(document.documentElement.style.getPropertyValue('--stretch')) > 0,
    hasPicked: document.querySelector('[data-move][aria-pressed="true"]') !== null,
    news: document.querySelector('[role="log"]')?.textContent,
    save: JSON.parse(localStorage.getItem(`abra-zoo:match:${screen?.props?.id}`)),
    isBehindCurtain: document.querySelector('.curtain') !== null,
    showsHand: document.querySelector('.hand-card, [data-move]') !== null,
    buttons,
  };
}

function checkCurtain({ isBehindCurtain, showsHand }) {
  if (isBehindCurtain && showsHand) throw new Error('A hand shows behind a curtain.');
}

/** Plays one seeded match to its results, with antics between the moves. `trail` gets a line for each step. */
export async function playAsMonkey(page, seed, trail) {
  const random = seededRandom(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const game = GAMES[seed % GAMES.length];
  const kinds = ['human', 'human', 'human', 'easy', 'medium', 'hard'];
  const players = Array.from({ length: pick([2, 2, 3, 3, 4, game === 'abra' ? 5 : 6]) }, () => pick(kinds));
  const start = recordOf(game, players, { seed, names: pick([AWKWARD_NAMES, undefined]) });
  const record = seed % WHOLE_EVERY ? finished(start, LAST_MOVES) : start;
  const options = {
    lang: pick(['en', 'zh-TW']),
    mute: pick([1, 1, 1, null]),
    renderer: seed % 25 ? 'canvas' : 'webgl',
  };

  const click = ({ x, y }, clickCount = 1) => page.mouse.click(x, y, { clickCount });
  const resize = ([width, height]) => page.setViewportSize({ width, height });
  const anywhere = () => ({ x: random() * page.viewportSize().width, y: random() * page.viewportSize().height });
  async function pressIfThere(wanted) {
    const button = (await page.evaluate(survey)).buttons.find(({ action }) => action === wanted);
    if (button) await click(button);
    return button !== undefined;
  }
  async function setSpeed(speed) {
    await pressIfThere('pause');
    const isSet = await pressIfThere(speed);
    await pressIfThere('unpause');
    return isSet;
  }

  async function tapInRun({ buttons }) {
    const { x, y } = pick(buttons.filter(({ move, action }) => move || action === 'continue')) ?? anywhere();
    for (let taps = pick([2, 3, 4]); taps > 0; taps--) {
      await page.touchscreen.tap(x, y);
      await page.waitForTimeout(pick([80, 200, 400]));
      checkCurtain(await page.evaluate(survey));
    }
  }
  async function goBack() {
    // The page may be taking a step back itself, after closing a dialog.
    await page.waitForFunction(() => history.state.depth === history.state.steps.length - 1);
    if (await page.evaluate(() => history.state.depth > 0)) await page.goBack();
    if (random() < 0.5) await page.goForward();
  }

  const antics = {
    click: () => click(anywhere()),
    button: ({ buttons }) => click(pick(buttons) ?? anywhere()),
    doubleClick: ({ buttons }) => click(pick(buttons) ?? anywhere(), 2),
    key: () => page.keyboard.press(pick(KEYS)),
    pause: () => page.keyboard.press('Escape'),
    resize: () => resize(pick(SIZES)),
    animate: () => setSpeed(pick(['fast', 'fast', 'normal'])),
    reload: () => page.reload(),
    run: tapInRun,
    back: goBack,
  };
  const weights = {
    click: 4,
    button: 4,
    doubleClick: 4,
    key: 8,
    pause: 2,
    resize: 2,
    animate: 1,
    reload: 1,
    run: 2,
    back: 2,
  };
  const bag = Object.entries(weights).flatMap(([antic, weight]) => Array(weight).fill(antic));

  /** A busy table must tell of something new, or come to rest, all by itself. */
  function waitForProgress({ news }) {
    const hasMoved = ([before, statuses]) =>
      statuses.includes(document.querySelector('main')?.dataset.status) ||
      document.querySelector('[role="log"]')?.textContent !== before;
    return page.waitForFunction(hasMoved, [news, AT_REST], { polling: 10, timeout: 60_000 });
  }

  /** Does what a player would, and says whether there was a way to. */
  async function advance(seen) {
    const { status, buttons, hasPicked, isAnimated, save } = seen;
    if (!AT_REST.includes(status)) return isAnimated ? waitForProgress(seen) : settle(page);
    if (status === 'paused') return pressIfThere('continue');
    if (status !== 'input') return (await pressIfThere('resume')) || page.goto(addressOf(options, fragmentOf(record)));
    const moves = buttons.filter(({ move, action }) => (move && move !== 'decline') || action === 'use-potion');
    const claims = moves.filter(({ move }) => move?.startsWith('claim'));
    // Most moves are a bot's, or a table of people would seldom pass an exam.
    const advice = save && random() < 0.6 ? adviceOn(save, random) : null;
    const sensible = moves.find(({ move }) => move === advice);
    const choice = hasPicked && claims.length > 0 ? pick(claims) : (sensible ?? pick(moves));
    if (choice) await click(choice);
    return choice !== undefined;
  }

  await page.emulateMedia({ reducedMotion: seed % 5 ? 'reduce' : 'no-preference' });
  await page.goto(addressOf(options, fragmentOf(record)));
  let [before, animatedSteps, idleSteps] = [null, 0, 0];
  for (let step = 0; step < MOST_STEPS; step++) {
    const seen = await page.evaluate(survey);
    const { status, save } = seen;
    const deed = status && status !== 'menu' && random() < ANTICS_SHARE ? pick(bag) : 'advance';
    trail.push(`${status} after ${save?.moves.length} moves: ${deed}`);
    checkCurtain(seen);
    if (status === 'error') throw new Error(await page.locator('main').innerText());
    if (save && save.id === before?.id && before.moves.some((move, index) => save.moves[index] !== move)) {
      throw new Error('A move was lost or changed.');
    }
    before = save ?? before;
    if (status === 'over') {
      expect(stateOf(save)).toMatchObject({ toAct: null, scores: await shownScores(page) });
      return;
    }

    animatedSteps = seen.isAnimated ? animatedSteps + 1 : 0;
    if (animatedSteps > ANIMATED_STEPS && (await setSpeed('instant'))) continue;
    if (deed !== 'advance') await antics[deed](seen);
    else if (await advance(seen)) idleSteps = 0;
    // A window may be too small to play in, and a sheet may be sliding into place.
    else if (++idleSteps < 20) await resize(SIZES[idleSteps % 2]);
    else throw new Error(`The table is stuck at "${status}", with no button to go on.`);
  }
  throw new Error(`The match did not end in ${MOST_STEPS} steps.`);
}
