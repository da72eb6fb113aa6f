import { type Lesson, stacked } from '../../core/lesson.ts';
import { catalogue } from '../../text/catalogue.ts';
import { BOX } from './engine/cards.ts';

const text = catalogue({
  en: {
    first: 'Summon rabbits until they match a diploma exactly: draw from the yellow pile.',
    second: 'Two rabbits, and the diplomas start at 4, so try the red pile.',
    cat: 'The feather is worth 3 and each cat 1, but a third cat fails you: draw red again.',
    potion: 'That was Pip’s third cat; be safer, and use your potion on the yellow pile.',
    keep: 'A potion shows you two cards: keep the rabbits.',
    decline: 'You could take diploma 4 now, but a bigger one scores more: decline it.',
    risk: 'More than 8 rabbits fails too, and each pile shows your risk: dare the blue one.',
    take: 'Six rabbits, so take the 6 and bank your points.',
    last: 'The game ends when someone reaches 22; from here you play your own way.',
  },
  'zh-TW': {
    first: '變出的兔子要剛好等於一張證書：先從黃色牌堆抽一張。',
    second: '現在有 2 隻，證書最小是 4，試試紅色牌堆。',
    cat: '羽毛值 3 分、黑貓每隻 1 分，但第三隻貓就不及格：再抽一張紅色。',
    potion: '呱呱抽到第三隻貓了；保險一點，對黃色牌堆使用藥水。',
    keep: '藥水讓你先看兩張牌：留下兔子。',
    decline: '現在可以領 4 分證書，但越大的分數越高：先不領取。',
    risk: '超過 8 隻兔子也會不及格，每疊下方都有你的風險：拚一張藍色。',
    take: '剛好 6 隻，領取證書把分數收下吧。',
    last: '有人達到 22 分遊戲就結束，接下來換你自己決定了。',
  },
});

export const abraLesson: Lesson = {
  players: ['human', 'easy', 'easy'],
  deal: [
    {
      green: stacked(BOX.green, ['cat1', 'cat1', 'cat1']),
      yellow: stacked(BOX.yellow, ['rabbit2', 'rabbit2', 'cat1', 'rabbit2']),
      red: stacked(BOX.red, ['cat-grimoire', 'rabbit3', 'potion']),
      blue: stacked(BOX.blue, ['rabbit2']),
    },
  ],
  turns: [
    { moves: ['draw yellow'], say: () => text().first },
    { moves: ['draw green', 'draw yellow'] },
    { moves: ['draw red'], say: () => text().second },
    { moves: ['draw green', 'draw red', 'take'] },
    { moves: ['draw red'], say: () => text().cat },
    { moves: ['draw green'] },
    { moves: ['potion yellow'], say: () => text().potion },
    { moves: ['keep second'], say: () => text().keep },
    { moves: ['decline'], say: () => text().decline },
    { moves: ['draw blue'], say: () => text().risk },
    { moves: ['take'], say: () => text().take },
    { moves: [], say: () => text().last },
  ],
};
