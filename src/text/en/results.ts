import { catalogue } from '../catalogue.ts';

/** The results, and sharing them. */
export const resultsText = catalogue('resultsText', {
  youWin: 'You win!',
  wins: (name: string) => `${name} wins!`,
  shared: 'A shared win!',
  youShare: 'You share the win!',
  botsShare: (count: number) => `${count} bots share the win`,
  botWinsForYou: 'A bot wins in your seat',
  botWinsFor: (name: string) => `A bot wins in ${name}’s seat`,
  standIn: {
    badge: 'played by a bot',
    all: 'A bot made all of your moves, so this match counts as left.',
    most: (moves: number, all: number) => `A bot made ${moves} of your ${all} moves, so this match counts as left.`,
    some: (moves: number, all: number) => `A bot made ${moves} of your ${all} moves.`,
  },
  challenge: {
    won: (own: string, theirs: string) => `You win the challenge, with ${own} to your friend’s ${theirs}.`,
    lost: (own: string, theirs: string) => `Your friend wins the challenge, with ${theirs} to your ${own}.`,
    tied: (own: string) => `The challenge is a tie, at ${own} each.`,
  },
  hinted: 'Played with a hint.',
  rematch: 'Rematch',
  nextRival: (name: string, level: string) => `Next rival: ${name} (${level})`,
  save: 'Save',
  share: {
    daily: 'Your result',
    dailyNote: 'Your place and score, with no spoilers',
    challenge: 'Challenge a friend',
    challengeNote: 'They play the same deal against the same rivals',
    challengeLine: (game: string, score: string | null) =>
      score === null ? `Try this deal of ${game}.` : `I ended this deal of ${game} on ${score}. Can you do better?`,
    perfectLine: (game: string, score: string) => `I ended this deal of ${game} on ${score}. Can you match that?`,
    replay: 'Show the match',
    replayNote: 'A link to the replay, with every card open',
    replayLine: (game: string) => `Watch this match of ${game}.`,
    record: 'Copy the record as text',
  },
});
