import type { Translation } from '../catalogue.ts';
import type * as en from '../en/results.ts';

export const resultsText: Translation<typeof en.resultsText> = {
  youWin: '你贏了！',
  wins: (name) => `${name}獲勝！`,
  shared: '共同獲勝！',
  youShare: '你並列第一！',
  botsShare: (count) => `${count} 位電腦共同獲勝`,
  botWinsForYou: '代打的電腦在你的位子獲勝',
  botWinsFor: (name) => `代打的電腦在${name}的位子獲勝`,
  standIn: {
    badge: '電腦代打',
    all: '你的每一步都是電腦代打的，所以這局算中途離開。',
    most: (moves, all) => `你的 ${all} 步裡有 ${moves} 步是電腦代打的，所以這局算中途離開。`,
    some: (moves, all) => `你的 ${all} 步裡有 ${moves} 步是電腦代打的。`,
  },
  challenge: {
    won: (own, theirs) => `挑戰成功！你 ${own}，朋友 ${theirs}。`,
    lost: (own, theirs) => `這次挑戰是朋友贏了：朋友 ${theirs}，你 ${own}。`,
    tied: (own) => `挑戰平手，兩人都是 ${own}。`,
  },
  hinted: '這局用過提示。',
  rematch: '再來一局',
  nextRival: (name, level) => `下一位對手：${name}（${level}）`,
  save: '儲存',
  share: {
    daily: '你的成績',
    dailyNote: '只有名次和分數，不爆雷',
    challenge: '向朋友下戰帖',
    challengeNote: '同一副牌，同樣的對手',
    challengeLine: (game, score) =>
      score === null ? `來試試這副${game}的牌。` : `這副${game}的牌，我的成績是 ${score}。你能贏過我嗎？`,
    perfectLine: (game, score) => `這副${game}的牌，我的成績是 ${score}。你能追平嗎？`,
    replay: '給朋友看這一局',
    replayNote: '重播的連結，全部明牌',
    replayLine: (game) => `來看看這局${game}。`,
    record: '複製對局紀錄的文字',
  },
};
