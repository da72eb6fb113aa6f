import fc from 'fast-check';
import { seededRandom } from '../../src/core/random.ts';

/** Every mix of a game's options, for fast-check. */
export function anyOptions(schema) {
  const valuesOf = ({ values, min, max }) => (values ? fc.constantFrom(...values) : fc.integer({ min, max }));
  const model = Object.fromEntries(Object.entries(schema).map(([name, spec]) => [name, valuesOf(spec)]));
  return fc.record(model, { noNullPrototype: true });
}

/** Zoo's hundreds of claims count as one choice, and are mostly low, so that its other moves get their turn. */
function randomMove(legal, random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const claims = legal.filter((move) => move.startsWith('claim'));
  const choices = legal.filter((move) => !move.startsWith('claim'));
  if (claims.length > 0) choices.push(pick(random() < 0.97 ? claims.slice(0, 6) : claims));
  return pick(choices);
}

/** Plays a whole game at random. `states[n]` is the state before `moves[n]`; the last one is the end. */
export function randomGame(rules, table, choiceSeed = table.seed) {
  const random = seededRandom(choiceSeed);
  const states = [rules.start(table).state];
  const moves = [];
  for (let seat = rules.toAct(states[0]); seat !== null; seat = rules.toAct(states.at(-1))) {
    moves.push(randomMove(rules.legalMoves(rules.view(states.at(-1), seat)), random));
    states.push(rules.apply(states.at(-1), moves.at(-1)).state);
  }
  return { states, moves };
}

/** Every step of a game, as the page gets them: the deal's, then each move's. */
export function stepsOf(engine, table, moves) {
  const steps = [...engine.open(table)];
  for (const move of moves) steps.push(...engine.play(steps.at(-1).state, move));
  return steps;
}

/** `top`, then the rest of `box`. */
export function stacked(box, top) {
  const rest = [...box];
  for (const card of top) rest.splice(rest.indexOf(card), 1);
  return [...top, ...rest];
}
