import { percent, type Translation } from '../../../../text/catalogue.ts';
import type * as en from '../en/coach.ts';

export const zooCoachText: Translation<typeof en.zooCoachText> = {
  call: '喊抓',
  draw: '出牌庫頂的牌',
  claim: (claim) => `喊 ${claim}`,
  playAndClaim: (card, claim) => `打出「${card}」並喊 ${claim}`,
  impossible: (cards) => `${cards} 張牌不可能有那麼多隻`,
  doubt: (chance) => `估計有 ${percent(1 - chance)} 是在吹牛`,
  cornered: (chance) => `估計有 ${percent(chance)} 是真的，但再往上喊也很危險`,
  believable: (chance) => `估計有 ${percent(chance)} 是真的`,
  opensFromDeck: '可以把手牌留到後面',
  fromDeck: (chance) => `可以保留手牌，上一家估計有 ${percent(chance)} 是真的`,
  honest: (chance) => `估計有 ${percent(chance)} 是真的`,
  bluff: (chance) => `這是唬人，估計只有 ${percent(chance)} 是真的`,
  plant: (chance) => `只有你知道這張牌，估計有 ${percent(chance)} 是真的`,
  ledger: {
    title: '誰在唬人',
    note: '喊的數量比當時牌堆裡的還多，就算唬人。',
    player: '玩家',
    claims: '喊了幾次',
    bluffs: '唬人',
    escaped: '沒被抓',
  },
};
