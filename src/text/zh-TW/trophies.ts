import type { Translation } from '../catalogue.ts';
import type * as en from '../en/trophies.ts';

export const trophyText: Translation<typeof en.trophyText> = {
  firstWin: { name: '第一勝', how: '贏得一局' },
  medium: { name: '更上一層', how: '不用提示打敗普通的對手' },
  hard: { name: '硬仗', how: '不用提示打敗困難的對手' },
  master: { name: '馴龍高手', how: '不用提示打敗大師' },
  everyGame: { name: '樣樣都行', how: '每款遊戲都贏過' },
  manyWins: { name: '常勝軍', how: '贏得 25 局' },
  threeStars: { name: '三顆星', how: '拿到一桌的所有星星' },
  journeyEnd: { name: '旅程的終點', how: '贏得旅程的最後一桌' },
  allStars: { name: '滿天星', how: '拿到所有星星' },
  sevenDays: { name: '常客', how: '在任意 7 天玩過每日牌局' },
  par: { name: '勝過標準', how: '不用提示勝過每日牌局的標準分' },
  accuracy: { name: '神準', how: '不用提示，準確度達到 90' },
  puzzles: { name: '解謎高手', how: '解開 10 道謎題' },
  company: { name: '好夥伴', how: '和別人一起玩完一局' },
};
