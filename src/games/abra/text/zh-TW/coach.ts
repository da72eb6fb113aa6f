import { percent, spaced, type Translation } from '../../../../text/catalogue.ts';
import type * as en from '../en/coach.ts';

export const abraCoachText: Translation<typeof en.abraCoachText> = {
  draw: (pile) => `抽${pile}`,
  potion: (pile) => `對${pile}用藥水`,
  keep: (card) => `留下${spaced(card)}`,
  take: (diploma) => `領取證書 ${diploma}`,
  decline: (diploma) => `放棄證書 ${diploma}`,
  others: { draw: (pile) => `直接抽${pile}`, potion: (pile) => `對${pile}用藥水`, keep: '另一張' },
  draws: {
    riskless: (others, other) => `不會不及格，${other}則有 ${percent(others)} 的風險`,
    safer: (risk, others, other) => `不及格的風險是 ${percent(risk)}，${other}是 ${percent(others)}`,
    win: (chance, others, other) => `直接獲勝的機率是 ${percent(chance)}，${other}是 ${percent(others)}`,
    catchUp: (total, chance, others, other) =>
      `追上對手 ${total} 分的機率是 ${percent(chance)}，${other}是 ${percent(others)}`,
    diploma: (diploma, chance, others, other) =>
      `對上證書 ${diploma} 的機率是 ${percent(chance)}，${other}是 ${percent(others)}`,
    diplomaOrMore: (diploma, chance, others, other) =>
      `對上 ${diploma} 以上證書的機率是 ${percent(chance)}，${other}是 ${percent(others)}`,
    diplomaOverSmaller: (diploma, chance, others, other, pile, most) =>
      `對上 ${diploma} 以上證書的機率是 ${percent(chance)}，${other}是 ${percent(others)}，${pile}最多只到證書 ${most}`,
    diplomaOverRiskier: (diploma, chance, others, other, pile, risk) =>
      `對上 ${diploma} 以上證書的機率是 ${percent(chance)}，${other}是 ${percent(others)}，${pile}有 ${percent(risk)} 會不及格`,
    putsOff: (risk, other) => `有 ${percent(risk)} 會不及格，但${other}對不上證書，只是把風險往後延`,
    closeButRiskier: (risk, others, other) =>
      `差別不大，這步有 ${percent(risk)} 會不及格，${other}只有 ${percent(others)}`,
    feather: (chance, others, other) => `拿到羽毛的機率是 ${percent(chance)}，${other}是 ${percent(others)}`,
    wool: (chance, others, other) => `拿到毛線球的機率是 ${percent(chance)}，${other}是 ${percent(others)}`,
    potion: (chance, others, other) => `拿到藥水的機率是 ${percent(chance)}，${other}是 ${percent(others)}`,
    rabbits: (rabbits, chance, others, other) =>
      `多 ${rabbits} 隻兔子的機率是 ${percent(chance)}，${other}是 ${percent(others)}`,
    rabbitsOrMore: (rabbits, chance, others, other) =>
      `至少多 ${rabbits} 隻兔子的機率是 ${percent(chance)}，${other}是 ${percent(others)}`,
    anyRabbits: (chance, others, other) => `拿到兔子的機率是 ${percent(chance)}，${other}是 ${percent(others)}`,
    fewerCats: (chance, others, other) => `躲不掉黑貓的機率是 ${percent(chance)}，${other}是 ${percent(others)}`,
    cat: (chance, others, other) => `靠黑貓安全加分的機率是 ${percent(chance)}，${other}是 ${percent(others)}`,
    savesPotion: '藥水可以留到更危險的時候再用',
  },
  keeps: {
    same: '兩張牌是一樣的',
    safe: (left) => `留下${spaced(left)}會不及格`,
    win: (left) => `這張能讓你直接獲勝，${left}不行`,
    catchUp: (total, left) => `這張能追上對手的 ${total} 分，${left}不行`,
    diploma: (diploma, left) => `這張能對上證書 ${diploma}，${left}不行`,
    feather: (left) => `這張能拿到羽毛，${left}不行`,
    wool: (left) => `這張能多容納一隻黑貓，${left}不行`,
    potion: (left) => `這張讓你之後能再偷看一次，${left}不行`,
    rabbits: (left) => `這張帶來的兔子比${spaced(left)}多`,
    noCat: (left) => `這張不佔黑貓的空位，${left}會`,
    cat: (left) => `容得下的黑貓能加分，${left}沒有這一分`,
    thenDraw: (left) => `只剩你在考，下一回合還能抽到${spaced(left)}`,
    leaves: (left) => `牌頂會留下${spaced(left)}，對手可能抽到`,
  },
  takes: {
    wins: (total) => `直接以 ${total} 分獲勝`,
    sharesWin: (total) => `以 ${total} 分並列獲勝`,
    strands: (points) => `穩拿 ${points} 分，還讓沒有其他證書可拿的對手不及格`,
    biggest: (points) => `穩拿 ${points} 分，也沒有更大的證書了`,
    risky: (points, risk) => `穩拿 ${points} 分，最安全的牌堆也有 ${percent(risk)} 會不及格`,
    riskyWithPotion: (points, risk) => `穩拿 ${points} 分，就算用藥水也有 ${percent(risk)} 會不及格`,
    reachesGoal: (total) => `總分來到 ${total} 分，這就是最後一場`,
    banks: (points) => `現在穩拿 ${points} 分，之後只要失手一次就沒了`,
  },
  declines: {
    behind: (diploma, total, rival) => `領證書 ${diploma} 只有 ${total} 分，對手會以至少 ${rival} 分勝出`,
    threatened: (diploma, total, threat) => `領證書 ${diploma} 只有 ${total} 分，對手拿到證書 ${threat} 就無法再追`,
    safePotion: (diploma, points) => `證書 ${diploma} 只有 ${points} 分，用藥水的話下一張不會不及格`,
    withPotion: (diploma, points, risk) =>
      `證書 ${diploma} 只有 ${points} 分，用藥水的話不及格的風險是 ${percent(risk)}`,
    bonus: (pile, risk) => `${pile}不及格的風險是 ${percent(risk)}，可以先抽加分的牌再領`,
    safePile: (diploma, points, pile) => `證書 ${diploma} 只有 ${points} 分，再抽${pile}不會不及格`,
    bigger: (diploma, points, top, pile, risk) =>
      `證書 ${diploma} 只有 ${points} 分，證書 ${top} 還在，${pile}的風險是 ${percent(risk)}`,
  },
  winsMore: (chance, others, other) => `勝率大約 ${percent(chance)}，${other}是 ${percent(others)}`,
  close: (other) => `差別不大，${other}也差不多`,
  odds: {
    draw: (risk, diploma) => `${percent(risk)} 會不及格，${percent(diploma)} 會對上新的證書`,
    keep: (left) => `牌頂會留下${spaced(left)}`,
    take: (points) => `穩拿 ${points} 分`,
    decline: (points) => `放掉了 ${points} 分`,
    behind: (total, rival) => `總分只有 ${total} 分，對手會以至少 ${rival} 分勝出`,
  },
  position: (rabbits, cats, diplomas) => `目前有 ${rabbits} 隻兔子、${cats} 隻黑貓。剩下的證書：${diplomas}。`,
};
