import type { Expression } from '../../art/cast/expressions.ts';
import { audio } from '../../audio/audio.ts';
import type { ReactionMessage } from '../../protocol/messages.ts';
import { REACTIONS, type Reaction } from '../../protocol/table.ts';
import type { Services } from '../load-game.ts';
import type { Session } from '../run-table.ts';
import type { OpenTable } from './online-table.ts';

export const REACTION_SHOWN_MS = 2600;

export const REACTION_EXPRESSIONS: Readonly<Record<Reaction, Expression>> = {
  liar: 'accusing',
  dare: 'sly',
  laugh: 'gloating',
  think: 'suspicious',
  wow: 'caught',
  clap: 'cheering',
  oops: 'worried',
  thanks: 'glad',
};

/** The same session, in which each reaction is acted by its sender's character. */
export function actReactions({ invitations }: Services, open: OpenTable, session: Session): Session {
  const { client, isStage, storage } = open;

  function act({ seat, reaction }: ReactionMessage): void {
    const isWanted = isStage || storage.settings.get().reactions || session.mine.includes(seat);
    const isPlaying = session.status.get().activity !== 'over';
    if (!isWanted || !isPlaying || invitations.isChatDisabled.get()) return;
    if (seat < session.seats.length) session.express(seat, REACTION_EXPRESSIONS[reaction], REACTION_SHOWN_MS);
    if (isStage) audio.play('select', { rate: 1.3 - 0.08 * REACTIONS.indexOf(reaction) });
  }

  const stop = client.onReaction(act);
  return {
    ...session,
    end() {
      stop();
      session.end();
    },
  };
}
