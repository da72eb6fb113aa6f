import { createActor, waitFor } from 'xstate';
import { createPace } from '../../src/charts/pace.ts';
import { statusOf } from '../../src/charts/status.ts';
import { openMatch } from '../../src/core/match.ts';
import { hashSeed, STREAMS, seededRandom } from '../../src/core/random.ts';
import { easy as abraBot } from '../../src/games/abra/bots/easy.ts';
import { abraChart } from '../../src/games/abra/chart.ts';
import { GAMES } from '../../src/games/registry.ts';
import { easy as zooBot } from '../../src/games/zoo/bots/easy.ts';
import { zooChart } from '../../src/games/zoo/chart.ts';

export const CHARTS = { abra: abraChart, zoo: zooChart };

const BOTS = { abra: abraBot, zoo: zooBot };
const AT_REST = ['input', 'curtain', 'waiting', 'over', 'failed'];

/** Lets every promise that can settle do so. */
export const drain = () => new Promise((resolve) => setImmediate(resolve));

/** Starts a chart on a table that shows everything at once. `seen` is all that the table and the DOM were given. */
export function sit(record, { show = async ({ land }) => land(), speed = 'instant', inspect, ...overrides } = {}) {
  const match = openMatch(GAMES[record.game].engine, record);
  const pace = createPace(() => speed);
  const [seen, saves, questions] = [[], [], []];
  const ports = {
    match,
    pace,
    table: {
      sync: (shown) => seen.push({ by: 'sync', shown }),
      show(toShow, signal) {
        seen.push({ by: 'show', shown: toShow.after, event: toShow.event, saved: saves.at(-1) });
        return show(toShow, signal);
      },
    },
    async askBot(question) {
      questions.push(question);
      return BOTS[record.game](question.view, seededRandom(question.seed));
    },
    save: (saved) => saves.push(saved),
    ...overrides,
  };
  const actor = createActor(CHARTS[record.game], { input: ports, inspect });
  actor.subscribe((snapshot) => seen.push({ by: 'status', ...statusOf(snapshot) }));
  actor.start();

  const status = () => statusOf(actor.getSnapshot());
  const rest = async () => statusOf(await waitFor(actor, (snapshot) => AT_REST.some((tag) => snapshot.hasTag(tag))));

  /** People play as the bots would, so a seed gives one match whoever sits at it. */
  function answer() {
    const { activity, moveCount, shown } = status();
    if (activity !== 'input') return actor.send({ type: 'CONTINUE' });
    const random = seededRandom(hashSeed(STREAMS.bot, record.seed, moveCount));
    actor.send({ type: 'MOVE', moves: [BOTS[record.game](match.view(shown.view.toAct), random)], moveCount });
  }

  async function playOut(onRest = (_status) => {}) {
    for (;;) {
      const resting = await rest();
      onRest(resting);
      if (resting.activity === 'over' || resting.activity === 'failed') return resting;
      answer();
    }
  }

  return { actor, match, pace, seen, saves, questions, status, rest, answer, playOut };
}
