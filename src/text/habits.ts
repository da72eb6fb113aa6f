import { catalogue } from './catalogue.ts';

/** What a player can learn to read in each level. */
export const habitText = catalogue({
  en: {
    abra: {
      easy: 'Chases big rabbits, and is too proud for the smallest diploma.',
      medium: 'One cat from failing, grabs any diploma.',
      hard: 'Counts every card, but never looks at the scores.',
      master: 'Plays the race to 22, not the points.',
    },
    zoo: {
      easy: 'Names the animal just played, and forgets function cards.',
      medium: 'A skipped number is usually a bluff.',
      hard: 'Honest with cards from the hand; bluffs from the deck.',
      master: 'Mixes the bluffs, and remembers yours.',
    },
  },
  'zh-TW': {
    abra: {
      easy: '專挑大兔子，看不上最小的證書。',
      medium: '再一隻貓就出局時，什麼證書都拿。',
      hard: '每張牌都記得，卻從不看比分。',
      master: '只在乎誰先到 22 分，不貪分數。',
    },
    zoo: {
      easy: '出什麼就喊什麼，常忘了功能卡。',
      medium: '跳著喊的時候，多半是在唬人。',
      hard: '出手牌時很老實，唬人都靠牌庫。',
      master: '虛實難測，還記得你唬過幾次。',
    },
  },
});
