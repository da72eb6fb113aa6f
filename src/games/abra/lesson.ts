import { type Lesson, stacked } from '../../core/lesson.ts';
import { catalogue } from '../../text/catalogue.ts';
import { BOX } from './engine/cards.ts';

const text = catalogue({
  en: {
    first: 'Summon rabbits until they match a diploma exactly: draw from the yellow pile.',
    second: 'The strip under a pile counts what is left in it; you need more rabbits, so try red.',
    cat: 'If you pass, that cat scores 1 and the feather from its book 3; draw red again.',
    potion: 'A third cat fails you, as Pip just found; to pick your card, use the potion on yellow.',
    keep: 'A potion shows you two cards: keep the rabbits.',
    decline: 'You could take diploma 4 now, but a bigger one scores more: decline it.',
    risk: 'More than 8 rabbits fails too, and each pile shows your risk: dare the blue one.',
    take: 'Six rabbits, so take the 6 and bank your points.',
    last: 'Reaching 22 ends the game; hold or point at any card to learn it, and play on.',
  },
  'zh-TW': {
    first: '變出的兔子要剛好等於一張證書：先從黃色牌堆抽一張。',
    second: '牌堆下方會列出還剩哪些牌；兔子還不夠，試試紅色。',
    cat: '及格的話，黑貓值 1 分，魔法書換來的羽毛值 3 分；再抽一張紅色。',
    potion: '第三隻貓就不及格，呱呱剛剛中招了；想自己挑牌，就對黃色用藥水。',
    keep: '藥水讓你先看兩張牌：留下兔子。',
    decline: '現在可以領 4 分證書，但越大的分數越高：先不領取。',
    risk: '超過 8 隻兔子也會不及格，每疊下方都有你的風險：拚一張藍色。',
    take: '剛好 6 隻，領取證書把分數收下吧。',
    last: '有人達到 22 分就結束；長按或指向任何牌都有說明，換你自己玩了。',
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
