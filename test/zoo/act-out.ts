// Runs a call's real animations on a board that draws nothing and a clock that jumps, and notes all that they do.
import { vi } from 'vitest';
import { audio } from '../../src/audio/audio.ts';
import { zooEngine } from '../../src/games/zoo/engine/index.ts';
import { showCallStep } from '../../src/games/zoo/scene/call/animations.ts';
import { faceOffPieces } from '../../src/games/zoo/scene/call/pieces.ts';
import { zooLayout } from '../../src/games/zoo/scene/layout.ts';
import { Layer } from '../../src/scene/layer.ts';
import { Motion } from '../../src/scene/motion.ts';

const FRAME = { width: 390, height: 780, ratio: 1, safe: { x: 0, y: 0, width: 390, height: 780 } };
const FACES = ['wizard', 'frog'];
const AT_REST = { scaleX: 1, scaleY: 1, angle: 0, alpha: 1 };

function boardThatNotes(note) {
  const poseOf = ({ image: { x, y, scaleX, scaleY, angle, alpha } }) => ({ x, y, scaleX, scaleY, angle, alpha });
  const placement = (_, pose) => poseOf({ image: { ...AT_REST, ...pose } });
  return {
    poseOf,
    placement,
    pose: (sprite, pose) => Object.assign(sprite.image, placement(sprite, pose)),
    remove() {},
    prepare() {},
    create(art, pose) {
      note('create', art.key);
      return { art, image: { ...placement(null, pose), setDepth() {} } };
    },
    repaint(sprite, art) {
      if (art.key !== sprite.art.key) note('repaint', art.key);
      sprite.art = art;
    },
  };
}

/** What a spectator sees and hears, each with its time, from the call of a pile to its verdict. */
export async function actOut(cards, claim) {
  const notes = [];
  const timers = [];
  let now = 0;
  const note = (...what) => notes.push({ at: Math.round(now), what: JSON.stringify(what) });
  const noting =
    (name) =>
    (...values) =>
      note(name, ...values.filter((value) => typeof value !== 'object'));
  vi.spyOn(audio, 'play').mockImplementation((...values) => void note('sound', ...values));
  const board = boardThatNotes(note);
  const layer = new Layer(board, 0);
  const tweens = {
    add({ targets, props, duration, delay = 0, onComplete }) {
      note('tween', props, duration);
      timers.push({ due: now + delay + duration, finish: () => onComplete(Object.assign(targets, props)) });
      return {};
    },
  };
  const cast = {
    faces: FACES,
    ...Object.fromEntries(['express', 'react', 'say', 'lookAt'].map((name) => [name, noting(name)])),
  };
  const effects = { burst: noting('burst'), wave: noting('wave'), pop: noting('pop') };

  const opening = zooEngine.open({ players: 2, seed: 1 })[0].state;
  const pile = cards.map((card, index) => ({ seat: index % 2, from: 'deck', card }));
  const state = { ...opening, phase: 'raising', pile, bids: [{ seat: 1, from: 'deck', ...claim }] };
  const shownOf = (table) => ({ view: zooEngine.view(table, null), desk: 0, log: [], states: {} });
  let before = shownOf(state);
  for (const step of zooEngine.play(state, 'call')) {
    if (step.event.type === 'collected') break;
    const after = shownOf(step.state);
    const layout = zooLayout(FRAME, 2, 0, after.view);
    const motion = new Motion({ tweens, board, layer, calm: false });
    const pieces = faceOffPieces(after, layout, FACES);
    const act = {
      before,
      after,
      layout,
      pieces,
      motion,
      effects,
      cast,
      layer,
      board,
      land() {},
      shake: noting('shake'),
    };
    let isDone = false;
    const acting = showCallStep(act, step.event).finally(() => {
      isDone = true;
    });
    for (await new Promise(setImmediate); !isDone; await new Promise(setImmediate)) {
      const [timer] = timers.sort((first, second) => first.due - second.due).splice(0, 1);
      now = timer.due;
      timer.finish();
    }
    await acting;
    before = after;
  }
  return { notes, duration: now };
}
