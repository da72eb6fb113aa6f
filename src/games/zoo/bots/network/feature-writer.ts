/** Fills a layer's cells one after another, each within the range that the network was trained on. */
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
    this.cells[this.next++] = Math.max(-3, Math.min(3, value));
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
}
