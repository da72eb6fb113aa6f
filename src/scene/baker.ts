import type { Art } from '../art/piece.ts';
import { afterFrame } from '../browser/after-frame.ts';
import type { Board } from './board.ts';

/** How much art a frame may bake, by the board's cost: at a table that waits, and before there is one to draw. */
const BUDGET = { waiting: 3, loading: 10 };

/** Bakes art before it is needed, a little in each frame. */
export class Baker {
  /** What the next moves may need, until it has all been baked. */
  likely: Iterator<Art> | null = null;
  private readonly board: Board;

  constructor(board: Board) {
    this.board = board;
  }

  bakeSome(): void {
    if (this.likely && !this.board.prepareSome(this.likely, BUDGET.waiting)) this.likely = null;
  }

  async bakeAll(queue: Iterator<Art>, signal: AbortSignal): Promise<void> {
    do await afterFrame();
    while (!signal.aborted && this.board.prepareSome(queue, BUDGET.loading));
  }
}
