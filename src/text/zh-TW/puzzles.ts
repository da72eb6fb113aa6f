import { percent, type Translation } from '../catalogue.ts';
import type * as en from '../en/puzzles.ts';

export const puzzleText: Translation<typeof en.puzzleText> = {
  title: '謎題',
  pitch: '每一題都有一步明顯最好，答錯的題目會再出現，直到你一次就答對。',
  difficulties: { easy: '簡單', medium: '普通', hard: '困難' },
  progress: (solved, of) => `${solved}/${of}`,
  numbered: (number) => `第 ${number} 題`,
  solved: (puzzle) => `${puzzle}，已解開`,
  next: '下一題',
  allSolved: '全部都解開了。',
  mistakes: (count) => `你的失誤（${count}）`,
  noMistakes: '對局中的失誤會回到這裡，直到你答對為止。',
  own: '你的失誤',
  task: '輪到你了，找出最好的一步。',
  ownTask: '你曾經在這裡失誤，找出更好的一步。',
  showAnswer: '看答案',
  leave: '離開這一題',
  verdicts: { solved: '解開了！', found: '就是這一步', wrong: '不是最好' },
  beaten: (reason) => `還有更好的一步：${reason}。`,
  beforeMove: '這裡說的是你走這一步之前的牌桌。',
  unlucky: '這次運氣不好，但機率是站在你這邊的。',
  comesBack: '這一題之後會再出現，第一次就答對才算解開。',
  runnerUp: (turn, loss) => `第二好的是${turn}。${loss}`,
  winsLess: (best, second) => `勝率只有 ${percent(second)}，最好的一步有 ${percent(best)}。`,
  tryAgain: '再試一次',
  list: '所有題目',
};
