import { type Lesson, stacked } from '../../core/lesson.ts';
import { catalogue } from '../../text/catalogue.ts';
import { BOX } from './engine/cards.ts';

const text = catalogue({
  en: {
    open: 'Boast about the hidden pile, but don’t get caught: put in 2 lions, and claim 1 lion.',
    raise: 'Each claim must be higher, and a wild is any animal: play it and claim 4 lions.',
    deck: 'Lose a call and you take the pile; the fewest cards win. Now play the deck’s top card.',
    claim: 'Only you saw those rabbits, and a greater count beats any animal: claim 3 rabbits.',
    call: 'Eight elephants in three cards, one of them your rabbits? Call!',
    bluff: 'Now bluff, with no card: a bigger animal beats the same count, so claim 1 elephant.',
    last: 'You got away with it! Hold or point at “All same” to learn it. The game ends at 30 cards.',
  },
  'zh-TW': {
    open: '吹牛說整個牌堆裡有幾隻，但別被抓到：出你的 2 隻獅子，從 1 隻獅子喊起。',
    raise: '每次都要喊得更大，萬用卡可當任何動物：打出它，喊 4 隻獅子。',
    deck: '喊抓輸了要收下整個牌堆，收最少的人獲勝；這次試試出牌庫頂的牌。',
    claim: '只有你看到這張兔子，數量多就比較大：喊 3 隻兔子。',
    call: '三張牌裡有 8 隻大象？其中一張還是你的兔子，喊抓！',
    bluff: '來唬人吧，不出牌也行：數量相同時就比動物大小，喊 1 隻大象。',
    last: '沒被抓到！長按或指向「種類統一」這類牌可看說明；有人扣到 30 分就結束。',
  },
});

export const zooLesson: Lesson = {
  players: ['human', 'easy', 'easy'],
  deal: stacked(BOX, [
    ...['mouse3', 'fox1', 'lion2', 'elephant1', 'wild1'],
    ...['lion1', 'mouse1', 'rabbit2', 'fox3', 'ban'],
    ...['fox2', 'fox1', 'mouse2', 'elephant2', 'unify-count'],
    // The first refill, and then the two cards that are played from the deck.
    ...['fox3', 'unify-species', 'lion3', 'rabbit1', 'elephant1', 'rabbit3'],
  ]),
  turns: [
    { moves: ['play lion2', 'claim 1 lion'], say: () => text().open },
    { moves: ['play lion1', 'claim 2 lion', 'play fox2', 'claim 3 lion'] },
    { moves: ['play wild1', 'claim 4 lion'], say: () => text().raise },
    { moves: ['call', 'play mouse1', 'claim 1 elephant', 'draw', 'claim 2 elephant'] },
    { moves: ['draw'], say: () => text().deck },
    { moves: ['claim 3 rabbit'], say: () => text().claim },
    { moves: ['claim 3 fox', 'claim 8 elephant'] },
    { moves: ['call'], say: () => text().call },
    { moves: ['play fox1', 'claim 1 fox'] },
    { moves: ['claim 1 elephant'], say: () => text().bluff },
    { moves: ['play rabbit2', 'claim 2 rabbit', 'draw', 'claim 2 fox'] },
    { moves: [], say: () => text().last },
  ],
};
