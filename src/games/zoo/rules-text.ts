import { catalogue } from '../../text/catalogue.ts';

export const zooRulesText = catalogue({
  en: {
    goal: {
      title: 'Boast about the pile',
      lines: [
        'Everyone holds five cards. Players add cards to a face-down pile, and claim how many of one animal the whole pile shows.',
        'The opener adds a card and claims 1 of any animal. After that, on your turn: add a card from your hand or the top of the deck and claim higher, claim higher without a card, or call.',
      ],
    },
    order: {
      title: 'What counts as higher',
      lines: [
        'More of any animal, or as many of a bigger one. 4 mice beat 3 lions, and so do 3 elephants. You may jump.',
      ],
    },
    call: {
      title: 'A call',
      lines: [
        'The pile is turned over and the claimed animal is counted. If there are fewer than claimed, the claimer takes the whole pile as penalty cards. Otherwise the caller does.',
        'Hands refill to five, and the next seat opens.',
      ],
    },
    cards: {
      title: 'Cards that change the count',
      lines: ['The two function cards combine, and a second copy adds nothing.'],
    },
    end: {
      title: 'The end',
      lines: [
        'The game ends when someone has 30 penalty cards, or the deck cannot refill the hands. The fewest penalty cards win, and ties share the win.',
      ],
    },
    rulings: [
      'Everyone sees whether a card came from a hand or the deck, and a called pile shows who played each card.',
      'You may remember what calls revealed, but until the game is over the log keeps only the claim, the count and the loser.',
      'The highest claim is 168 elephants. After it, only a call is left.',
      'A round goes on with an empty deck or an empty hand, with the actions that remain.',
      'The game ends when the deck holds fewer cards than all hands need. A deck that the refill exactly empties does not end it.',
      'The top seat of the set-up opens the first round.',
    ],
    credit: 'Bluff in Zoo was designed by Bono Light and published by Swan Panasia. This implementation is unofficial.',
  },
  'zh-TW': {
    goal: {
      title: '對著牌堆吹牛',
      lines: [
        '每人五張手牌。大家輪流把牌蓋著放進牌堆，並吹牛說整個牌堆裡有幾隻某種動物。',
        '起始玩家要先出一張牌，喊 1 隻任何動物。之後輪到你時三選一：從手牌或牌庫頂出一張牌並吹得更大、不出牌直接吹得更大，或是喊抓。',
      ],
    },
    order: {
      title: '怎樣才算更大',
      lines: ['數量更多，或數量相同但動物更大。4 隻老鼠大於 3 隻獅子，3 隻大象也是。可以跳著喊。'],
    },
    call: {
      title: '喊抓',
      lines: [
        '翻開牌堆，數一數被喊的那種動物。比喊的少，吹牛的人收下整個牌堆當作扣分；否則由喊抓的人收下。',
        '接著把手牌補到五張，起始玩家換下一位。',
      ],
    },
    cards: { title: '會改變數量的牌', lines: ['兩種功能卡可以同時生效，同一種出現兩張沒有額外效果。'] },
    end: {
      title: '遊戲結束',
      lines: ['有人扣分達到 30 張，或牌庫不夠補滿手牌時，遊戲結束。扣分最少的人獲勝，同分則共同獲勝。'],
    },
    rulings: [
      '大家都看得到一張牌是來自手牌還是牌庫；喊抓翻牌時，也看得到每張牌是誰出的。',
      '翻開過的牌可以自己記住，但在遊戲結束前，對局經過只會留下吹的牛、實際數量和輸家。',
      '最大只能喊到 168 隻大象，之後只能喊抓。',
      '牌庫或手牌用完時，這一輪照常進行，只是少了那個選項。',
      '牌庫的張數少於所有人要補的張數時，遊戲才結束；剛好補完不算結束。',
      '第一輪的起始玩家是選擇玩家時最上面的座位。',
    ],
    credit: '《動物園吹牛》由陳柏光設計、新天鵝堡出版，本作為非官方實作。',
  },
});
