import { percent, type Translation } from '../../../../text/catalogue.ts';
import type * as en from '../en/coach.ts';

export const zooCoachText: Translation<typeof en.zooCoachText> = {
  call: '喊抓',
  draw: '出牌庫頂的牌',
  claim: (claim) => `喊 ${claim}`,
  playAndClaim: (card, claim) => `打出「${card}」並喊 ${claim}`,
  others: {
    call: '喊抓',
    draw: '出牌庫頂的牌',
    claim: (claim) => `喊 ${claim}`,
    card: (card) => `打出「${card}」`,
    noCard: '不出牌',
  },
  reasons: {
    impossible: (cards) => `${cards} 張牌不可能有那麼多隻`,
    doubt: (wins, other, holds) => `大約 ${percent(wins)} 會抓對，${other}只有 ${percent(holds)} 是真的`,
    smallerPile: (cards, other) => `最多賠 ${cards} 張，${other}要多賠一張，也沒有比較安全`,
    claimOverCall: (holds, wins) => `大約 ${percent(holds)} 是真的，喊抓只有 ${percent(wins)} 會贏`,
    drawOverCall: (holds, wins) => `接著喊的大約 ${percent(holds)} 是真的，喊抓只有 ${percent(wins)} 會贏`,
    passes: (passes, wins) => `大約 ${percent(passes)} 能過關，喊抓只有 ${percent(wins)} 會贏`,
    covered: (holds, others, other) =>
      `你自己的牌就夠了，大約 ${percent(holds)} 是真的，${other}只有 ${percent(others)}`,
    nearer: (missing, others, other) => `只要靠對手的牌湊 ${missing} 隻，${other}要湊 ${others} 隻`,
    safer: (holds, others, other) => `大約 ${percent(holds)} 是真的，${other}只有 ${percent(others)}`,
    saferDraw: (holds, others, other) => `接著喊的大約 ${percent(holds)} 是真的，${other}只有 ${percent(others)}`,
    bait: (called, others, other) =>
      `多半是真的，大約 ${percent(called)} 會引對手喊抓，${other}只有 ${percent(others)}`,
    calledLess: (called, others, other) => `大約 ${percent(called)} 會被抓，${other}則有 ${percent(others)}`,
    plants: {
      'unify-species': '只有你知道每種動物都算',
      'unify-count': '只有你知道每張牌只算 1 隻',
      ban: '只有你知道有這張禁止卡',
    },
    higher: (other) => `和${other}差不多安全，下一家更難往上喊`,
    keeps: (card, other) => `和${other}差不多安全，還能把「${card}」留在手上`,
    boldHigher: (other) => `很少被抓到，而且比${other}更難往上喊`,
    boldKeeps: (card) => `很少被抓到，還能把「${card}」留在手上`,
    freeCard: (other) => `和${other}差不多安全，還多一張只有你看過的牌`,
    chosen: (count) => `你自己的牌就有 ${count} 隻，牌庫頂的牌則說不準`,
    builds: (count, others, other) => `你自己的牌就有 ${count} 隻，${other}只有 ${others} 隻`,
    saves: (cards, other) => `平均比${other}少扣 ${cards} 分`,
    close: (other) => `差別不大，${other}也差不多`,
  },
  odds: {
    call: (wins) => `大約 ${percent(wins)} 會抓對`,
    draw: (holds) => `接著喊的大約 ${percent(holds)} 是真的`,
    claim: (holds) => `大約 ${percent(holds)} 是真的`,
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
