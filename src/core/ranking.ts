/** By seat, from 1. Equal scores share a place. `compareScores` sorts the better score first. */
export const placesOf = (scores: readonly number[], compareScores: (first: number, second: number) => number) =>
  scores.map((score) => 1 + scores.filter((other) => compareScores(other, score) < 0).length);

/** Whether a place is the last, which is no prize even if it is the second or the third. Where all tie, none is. */
export const isLastPlace = (place: number, places: readonly number[]) => place > 1 && place === Math.max(...places);
