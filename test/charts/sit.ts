import { createActor, waitFor } from 'xstate';
import { createPace } from '../../src/charts/pace.ts';
import { statusOf } from '../../src/charts/status.ts';
import { openMatch } from '../../src/core/match.ts';
import { peopleAt } from '../../src/core/players.ts';
import { hashSeed, STREAMS, seededRandom } from '../../src/core/random.ts';
import { easy as abraBot } from '../../src/games/abra/bots/easy.ts';
import { abraChart } from '../../src/games/abra/chart.ts';
import { GAMES } from '../../src/games/registry.ts';
import { easy as zooBot } from '../../src/games/zoo/bots/easy.ts';
import { zooChart } from '../../src/games/zoo/chart.ts';
import { openLocalRoom } from '../../src/room/local-connection.ts';

export const CHARTS = { abra: abraChart, zoo: zooChart };

const BOTS = { abra: abraBot, zoo: zooBot };
const AT_REST = ['input', 'curtain', 'waiting', 'over', 'failed'];

/** Lets every promise that can settle do so. */
export const drain = () => new Promise((resolve) => setImmediate(resolve));

/**
 * Starts a chart on a scene that shows everything at once. `seen` is all that the scene and the DOM were given.
 * `connect` may put something between the room and the chart.
 */
export function sit(record, options = {}) {
  const { show = async ({ land }) => land(), speed = 'instant', inspect, connect = (direct) => direct } = options;
  const { engine } = GAMES[record.game];
  const clock = createPace(() => speed);
  // Nobody reads here, unless a test says so.
  const pace = options.hasReader ? clock : { ...clock, waitForReader: clock.wait };
  const [seen, saves, questions, errors, reads] = [[], [], [], [], []];
  async function askBot(turn) {
    questions.push(turn);
    return moveFor(turn.view, turn.moveCount);
  }
  const { room, connection } = openLocalRoom({
    engine,
    record,
    mine: options.mine ?? peopleAt(record.seats),
    unreadResult: options.unreadResult,
    askBot: options.askBot ?? askBot,
    save: options.save ?? (({ moves }) => saves.push(room.moveCount + moves.length)),
    unpaused: pace.released,
    onError: (error) => errors.push(error),
  });
  const moveFor = (view, moveCount) =>
    BOTS[record.game](view, seededRandom(hashSeed(STREAMS.bot, record.seed, moveCount)));
  const viewFrom = (seat) => room.snapshot([seat]).views[0];
  const scene = {
    sync(shown) {
      seen.push({ by: 'sync', shown });
      options.sync?.(shown);
    },
    show(toShow, signal) {
      seen.push({ by: 'show', shown: toShow.after, event: toShow.event, saved: saves.at(-1) ?? 0 });
      return show(toShow, signal);
    },
  };
  const ports = { connection: connect(connection), rules: engine, scene, pace, onResultRead: () => reads.push(true) };
  const actor = createActor(CHARTS[record.game], { input: ports, inspect });
  actor.subscribe((snapshot) => seen.push({ by: 'status', ...statusOf(snapshot) }));
  actor.start();
  room.runBots();

  const status = () => statusOf(actor.getSnapshot());
  const rest = async () => statusOf(await waitFor(actor, (snapshot) => AT_REST.some((tag) => snapshot.hasTag(tag))));

  /** People play as the bots would, so a seed gives one match whoever sits at it. */
  function answer() {
    const { activity, moveCount, shown } = status();
    if (activity !== 'input') return actor.send({ type: 'CONTINUE' });
    actor.send({ type: 'MOVE', moves: [moveFor(viewFrom(shown.view.toAct), moveCount)], moveCount });
  }

  async function playOut(onRest = (_status) => {}) {
    for (;;) {
      const resting = await rest();
      onRest(resting);
      if (resting.activity === 'over' || resting.activity === 'failed') return resting;
      answer();
    }
  }

  return { actor, room, viewFrom, errors, reads, pace, seen, saves, questions, status, rest, answer, playOut };
}

export const beatsOf = (room) => openMatch(GAMES[room.record().game].engine, room.record()).beats;
export const eventsOf = (room) =>
  beatsOf(room)
    .flat()
    .map(({ event }) => event);
