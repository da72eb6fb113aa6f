import { catalogue } from '../catalogue.ts';

/** The results, and sharing them. */
export const resultsText = catalogue('resultsText', {
  youWin: 'You win!',
  wins: (name: string) => `${name} wins!`,
  shared: 'A shared win!',
  youShare: 'You share the win!',
  botsShare: (count: number) => `${count} bots share the win`,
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
    replay: 'Show the match',
    replayNote: 'A link to the replay, with every card open',
    replayLine: (game: string) => `Watch this match of ${game}.`,
    record: 'Copy the record as text',
  },
});
