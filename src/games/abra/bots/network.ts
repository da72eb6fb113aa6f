import { MAX_PLAYERS } from '../engine/cards.ts';
import { type InputReader, inputCount, putInputs } from './features.ts';
import type { Horizon } from './horizon.ts';
import { Layer } from './layer.ts';
import type { Position } from './position.ts';

/** Each seat's expected share of the win. */
export type Shares = readonly number[];

export const WIDE = 64;
export const NARROW = 32;

/** Three layers, each stored as one row of weights for each of its inputs. The last two end in a row of biases. */
export interface Network {
  readonly first: Float64Array;
  readonly second: Float64Array;
  readonly third: Float64Array;
}

/** Runs a network on one position after another, redoing only the part of the first layer that differs. */
export class Runner implements InputReader {
  readonly rows: Int16Array;
  readonly values: Float64Array;
  readonly wide: Layer;
  readonly narrow: Layer;
  private readonly logits: Layer;
  private input = 0;

  constructor({ first, second, third }: Network, players: number) {
    this.rows = new Int16Array(inputCount(players));
    this.values = new Float64Array(inputCount(players));
    this.wide = new Layer(first, WIDE);
    this.narrow = new Layer(second, NARROW);
    this.logits = new Layer(third, MAX_PLAYERS);
  }

  /** Forgets the last position, before one that has little in common with it. */
  reset(): void {
    this.values.fill(0);
    this.wide.sums.fill(0);
  }

  put(row: number, value: number): void {
    const input = this.input++;
    const oldRow = this.rows[input] ?? 0;
    const oldValue = this.values[input] ?? 0;
    if (row === oldRow && value === oldValue) return;
    const added = row === oldRow ? value - oldValue : value;
    if (row !== oldRow && oldValue !== 0) this.wide.add(oldRow, -oldValue);
    if (added !== 0) this.wide.add(row, added);
    this.rows[input] = row;
    this.values[input] = value;
  }

  run(position: Position, { headStart, trust }: Horizon): Shares {
    this.input = 0;
    putInputs(this, position, headStart);
    this.wide.settle();
    this.narrow.feed(this.wide);
    this.logits.feed(this.narrow);

    const players = position.hands.length;
    const odds: number[] = [];
    let total = 0;
    for (let seat = 0; seat < players; seat++) {
      const seatOdds = Math.exp(trust * (this.logits.sums[(seat + players - position.last) % players] ?? 0));
      odds.push(seatOdds);
      total += seatOdds;
    }
    for (let seat = 0; seat < players; seat++) odds[seat] = (odds[seat] ?? 0) / total;
    return odds;
  }
}
