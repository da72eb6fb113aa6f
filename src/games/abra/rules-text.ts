import { catalogue } from '../../text/catalogue.ts';

export const abraRulesText = catalogue({
  en: {
    goal: {
      title: 'Summon just enough rabbits',
      lines: [
        'On your turn, draw one card from any pile. When your rabbits exactly match a diploma on the table, take it and your exam is over, or decline and try for a bigger one.',
        'Day and night exams alternate. By day the diplomas are 4, 5, 6, 7 and 8; by night 3, 5, 7, 9 and 11.',
      ],
    },
    failing: {
      title: 'Two ways to fail',
      lines: [
        'A third black cat fails you, and so do more rabbits than the biggest diploma left. A failed exam scores nothing.',
      ],
    },
    cards: { title: 'The cards', lines: [] as string[] },
    piles: {
      title: 'What the piles hold',
      lines: ['Each pile starts with twelve cards. The table keeps count, and shows your risk under each pile.'],
    },
    scoring: {
      title: 'Scoring',
      lines: [
        'When everyone has passed or failed, a graduate scores the diploma, 1 for each cat and 3 for the feather.',
        'The game ends after an exam that leaves someone with 22 or more. The highest score wins.',
      ],
    },
    rulings: [
      'Taking a diploma ends only your exam. The others play on, even one left alone, and nobody may leave without a diploma.',
      'There is one diploma of each value. When one is taken, anyone with more rabbits than the biggest one left fails at once.',
      'The feather can be stolen from a graduate. A cat with a grimoire takes it even as it fails you, and a failed player’s feather returns to the middle.',
      'Wool works whether it came before or after the cats, and two balls give room for two. It cannot undo a failure.',
      'You may hold several potions and spend one a turn, on a pile of two cards or more. Others see the card you keep, but not whether it was first or second.',
      'Every exam starts afresh: piles are shuffled, and no feather or potion carries over. There is no limit on exams.',
      'The seats take turns to open an exam. Equal top scores share the win.',
    ],
    credit: 'Abra Chadabra was designed by Guillaume Labrousse. This implementation is unofficial.',
  },
  'zh-TW': {
    goal: {
      title: '變出剛剛好的兔子',
      lines: [
        '輪到你時，從任一疊牌抽一張。兔子數量剛好等於桌上某張證書時，可以領取證書、結束自己的考試，也可以放棄，繼續挑戰更大的證書。',
        '考試在白天和夜晚輪流舉行。白天的證書是 4、5、6、7、8，夜晚是 3、5、7、9、11。',
      ],
    },
    failing: {
      title: '兩種不及格',
      lines: ['抽到第三隻黑貓，或兔子比桌上最大的證書還多，就不及格，這場考試得 0 分。'],
    },
    cards: { title: '卡牌', lines: [] },
    piles: { title: '牌堆裡有什麼', lines: ['每疊一開始有十二張。牌桌會幫你記牌，並在每疊下方顯示你的風險。'] },
    scoring: {
      title: '計分',
      lines: [
        '所有人都及格或不及格之後，及格的人得到證書的分數，每隻黑貓加 1 分，羽毛加 3 分。',
        '一場考試結束時，只要有人達到 22 分，遊戲就結束，分數最高的人獲勝。',
      ],
    },
    rulings: [
      '領取證書只會結束你自己的考試。其他人繼續，就算只剩一個人也一樣；沒有證書不能自行退出。',
      '每種證書只有一張。證書被領走後，兔子比剩下最大的證書還多的人，立刻不及格。',
      '已經及格的人，羽毛還是會被搶走。「黑貓與魔法書」就算害你不及格，也會先拿走羽毛；不及格的人要把羽毛放回中央。',
      '毛線球不論比黑貓早來或晚來都有效，兩顆就能多容納兩隻，但無法挽回已經不及格的考試。',
      '藥水可以累積，每回合最多用一瓶，而且牌堆至少要有兩張牌。別人看得到你留下的牌，但不知道它是第一張還是第二張。',
      '每場考試都重新開始：牌堆重洗，羽毛和藥水都不保留。考試場數沒有上限。',
      '每場考試輪流由下一個座位先抽。最高分相同時共同獲勝。',
    ],
    credit: '《Abra Chadabra》由 Guillaume Labrousse 設計，本作為非官方實作。',
  },
});
