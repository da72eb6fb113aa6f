import type { Translation } from '../../../../text/catalogue.ts';
import type * as en from '../en/coach.ts';

function often(chance: number, what: string, never = `幾乎不${what}`): string {
  const tenths = Math.round(10 * chance);
  return tenths === 0 ? never : tenths === 10 ? `幾乎一定${what}` : `大約 ${tenths} 成${what}`;
}

const isTrue = (chance: number) => often(chance, '是真的', '幾乎不可能是真的');

export const zooCoachText: Translation<typeof en.zooCoachText> = {
  call: '喊抓',
  draw: '出牌庫頂的牌',
  claim: (claim) => `喊 ${claim}`,
  playAndClaim: (card, claim) => `打出「${card}」並喊 ${claim}`,
  reasons: {
    impossible: (cards) => `${cards} 張牌不可能有那麼多隻`,
    doubt: (chance) => `上一家像在唬人，${isTrue(chance)}`,
    cornered: (chance) => `上一家${isTrue(chance)}，但再往上喊也不安全`,
    opensFromDeck: '手牌可以留到後面，也不會露出線索',
    keepsHand: '手牌可以留到後面，還能先看牌再喊',
    fromDeck: (chance) => `喊抓${often(chance, '會輸')}，多一張牌也許就能往上喊`,
    covered: '光是你放進牌堆的牌，連萬用卡就有這麼多隻',
    backed: (count, chance) => `你自己的牌就有 ${count} 隻，${isTrue(chance)}`,
    likely: (chance) => `照大家喊的來看，${isTrue(chance)}`,
    plant: (effect, chance) => `只有你知道${effect}，${isTrue(chance)}`,
    plants: { 'unify-species': '每種動物都算', 'unify-count': '每張牌只算 1 隻', ban: '牌堆裡有禁止卡' },
    trap: (passes) => `這是陷阱，只有你知道每張牌只算 1 隻，${often(passes, '能過關')}`,
    cheapBluff: (cards) => `小小唬一下，最多賠 ${cards} 張，還能藏住手牌`,
    forcedBluff: (passes) => `喊抓多半會輸，不如唬人，${often(passes, '能過關')}`,
    believableBluff: (passes) => `這是唬人，但聽起來很像真的，${often(passes, '能過關')}`,
    boldBluff: (passes) => `怎麼走都不安全，只好唬人，${often(passes, '能過關')}`,
  },
  faults: {
    blind: '接下來得靠一張不是自己挑的牌來喊',
    letsPass: (chance) => `放過了上一家，但那句話${isTrue(chance)}`,
    lastClaim: (chance) => `上一家${isTrue(chance)}`,
    ownClaim: (chance, called) => `${isTrue(chance)}，${often(called, '會被抓')}`,
  },
  position: (claim, cards) => `上一家喊 ${claim}，牌堆有 ${cards} 張。`,
  opening: '這一輪還沒有人喊。',
  loss: (cards) => `平均會多扣 ${cards} 分。`,
  ledger: {
    title: '誰在唬人',
    note: '喊的數量比當時牌堆裡的還多，就算唬人。',
    player: '玩家',
    claims: '喊了幾次',
    bluffs: '唬人',
    escaped: '沒被抓',
  },
};
