/** No input goes further from 0 than this, so that a freak position still looks like one from training. */
const LIMIT = 3;

/** Fills a layer's cells one after another. */
export class FeatureWriter {
  private readonly cells: Float32Array;
  private next = 0;

  constructor(cells: Float32Array) {
    this.cells = cells;
  }

  moveTo(cell: number): void {
    this.next = cell;
  }

  put(value: number): void {
    this.cells[this.next++] = value;
  }

  putAll(values: Float32Array): void {
    this.cells.set(values, this.next);
    this.next += values.length;
  }

  flag(isSo: boolean): void {
    this.cells[this.next++] = isSo ? 1 : 0;
  }

  /** One cell for each value from `lowest` to `highest`, of which the nearest is set. */
  oneOf(value: number, lowest: number, highest: number): void {
    this.cells[this.next + Math.max(lowest, Math.min(highest, value)) - lowest] = 1;
    this.next += highest - lowest + 1;
  }

  copy(start: number, size: number): void {
    this.cells.copyWithin(this.next, start, start + size);
    this.next += size;
  }

  /** Brings the cells before `end` within the limit. */
  limit(end: number): void {
    const { cells } = this;
    for (let cell = 0; cell < end; cell++) {
      const value = cells[cell] ?? 0;
      if (Math.abs(value) > LIMIT) cells[cell] = Math.sign(value) * LIMIT;
    }
  }
}
