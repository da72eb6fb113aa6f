import { PASS_MINUTES } from '../../protocol/codes.ts';
import type { Command } from '../../protocol/messages.ts';
import { holderOf } from '../secrets.ts';
import type { CommandContext, CommandResult } from './command-context.ts';
import type { Setup } from './entries.ts';
import { applyLessonCommand } from './lesson.ts';
import { acceptBots, arrange } from './lobby-commands.ts';
import { giveToBot, pause, playAgain, rematch, returnToLobby, startNextOfCup } from './match-commands.ts';
import { leave, rename, sit, takeSeat } from './seat-commands.ts';
import { deputyOf, hasLeft, hostOf, seatOf, takenBack, withSeat } from './seats.ts';

// Who may give which command.

function applyHostCommand(setup: Setup, command: Command, isHost: boolean, context: CommandContext): CommandResult {
  if (command.type === 'giveToBot') return giveToBot(setup, command.seatId, isHost, context);
  if (!isHost) return 'not-host';
  if (command.type === 'pause') return pause(setup, command.isPaused, context);
  const isBetweenCupMatches = setup.cup && !setup.isInLobby && !context.turn;
  if (command.type === 'start' && isBetweenCupMatches) return startNextOfCup(setup, context);
  if (command.type !== 'endMatch') return arrange(setup, command);
  return context.turn ? returnToLobby(setup, [], context.now) : 'not-started';
}

export function applyCommand(setup: Setup, command: Command, context: CommandContext): CommandResult {
  if (command.type === 'takeSeat') return takeSeat(setup, command.pass, context);
  const seat = seatOf(setup, context.holder);
  if (!seat) return command.type === 'sit' ? sit(setup, command, context) : 'not-seated';
  // Whoever gives a command is back at the table.
  const table = takenBack(setup, seat, context.now);
  const isHost = hostOf(table)?.id === seat.id || deputyOf(table)?.id === seat.id;
  switch (command.type) {
    case 'sit':
      if (table.isInLobby) return playAgain(table, seat, table.game, context);
      // A search must not lead back to a match that its person is done with.
      return hasLeft(seat) || !context.turn ? 'started' : table;
    case 'back':
      return table;
    case 'setExperience':
      // The browser says this by itself, so it brings nobody back.
      return applyLessonCommand(setup, command, seat, { isHost, isPlaying: context.turn !== null });
    case 'beginLesson':
    case 'answerLesson':
    case 'passLessonStep':
    case 'skipLesson':
      return applyLessonCommand(table, command, seat, { isHost, isPlaying: context.turn !== null });
    case 'rename':
      return rename(table, seat, command);
    case 'offerSeat':
      return withSeat(table, seat.id, {
        pass: { hash: holderOf(command.pass), until: context.now + PASS_MINUTES * 60_000 },
      });
    case 'leave':
      return leave(table, seat, { keepsPlace: false });
    case 'stepOut':
      return context.hasOtherTab ? setup : leave(table, seat, { keepsPlace: table.kind !== 'public' });
    case 'acceptBots':
      return acceptBots(withSeat(table, seat.id, { isUndecided: undefined }));
    case 'rematch':
      if (table.kind === 'public') return playAgain(table, seat, command.game, context);
      return isHost ? rematch(table, command.game, context) : 'not-host';
    default:
      return table.kind === 'friends' ? applyHostCommand(table, command, isHost, context) : 'not-allowed';
  }
}
