import type { Seat } from '../../core/rules.ts';
import type { RefusalCode } from '../../protocol/refusals.ts';
import type { Setup } from './entries.ts';
import type { Turn } from './turn.ts';

/** Who asks, and what the setup does not tell. */
export interface CommandContext {
  readonly holder: string;
  readonly processId: string;
  readonly now: number;
  /** Null unless a match is under way. */
  readonly turn: Turn | null;
  /** The seats that have earned a win in a match that is over. */
  readonly winners: readonly Seat[];
  /** Whether the holder has the table open twice. */
  readonly hasOtherTab: boolean;
}

/** The setup after a command, or why it is refused. The same object means that there was nothing to change. */
export type CommandResult = Setup | RefusalCode;
