/** By seat, from 1. Equal scores share a place. `compareScores` sorts the better score first. */
export const placesOf = (scores: readonly number[], compareScores: (first: number, second: number) => number) =>
  scores.map((score) => 1 + scores.filter((other) => compareScores(other, score) < 0).length);
