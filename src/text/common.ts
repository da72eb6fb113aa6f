import { MAX_SEED, MIN_PLAYERS } from '../core/checks.ts';
import { MAX_NAME_LENGTH, PLAYER_KINDS } from '../core/players.ts';
import { MAX_MOVES, RECORD_FORMAT } from '../core/record.ts';
import { CAUSES } from '../core/refusal.ts';
import { catalogue, counted } from './catalogue.ts';

export const commonText = catalogue({
  en: {
    product: 'Abra & Zoo',
    games: { abra: 'Abra Chadabra', zoo: 'Bluff in Zoo' },
    players: { human: 'Person', easy: 'Easy', medium: 'Medium', hard: 'Hard', master: 'Master' },
    you: 'You',
    player: (number: number) => `Player ${number}`,
    cards: (count: number) => counted(count, 'card'),
    close: 'Close',
    back: 'Back',
    menu: 'Menu',
    rules: 'Rules',
    settings: 'Settings',
    retry: 'Try again',
    dismiss: 'Dismiss',
    loading: 'Setting the table…',
    causes: CAUSES,
  },
  'zh-TW': {
    product: 'Abra & Zoo',
    games: { abra: '魔法兔考試', zoo: '動物園吹牛' },
    players: { human: '真人', easy: '簡單', medium: '普通', hard: '困難', master: '大師' },
    you: '你',
    player: (number) => `玩家 ${number}`,
    cards: (count) => `${count} 張`,
    close: '關閉',
    back: '返回',
    menu: '主選單',
    rules: '規則',
    settings: '設定',
    retry: '再試一次',
    dismiss: '知道了',
    loading: '正在布置牌桌…',
    causes: {
      empty: () => '這份對局紀錄是空的。',
      tooBig: () => '這份對局紀錄超過 1 MB。',
      tooLong: () => `這份對局紀錄超過 ${MAX_MOVES} 步。`,
      notJson: () => '這不是有效的 JSON：內容可能被截斷，或根本不是對局紀錄。',
      notRecord: () => '這是 JSON，但不是對局紀錄。',
      missing: (field) => `對局紀錄缺少「${field}」。`,
      notList: (field) => `對局紀錄的「${field}」必須是清單。`,
      format: (found) => `對局紀錄的格式是 ${found}，這個版本只能讀取格式 ${RECORD_FORMAT}。`,
      game: (found) => `沒有 ${found} 這款遊戲，只有 abra 和 zoo。`,
      seed: (found) => `種子必須是 0 到 ${MAX_SEED} 的整數，不能是 ${found}。`,
      seatCount: (found, most) => `這款遊戲需要 ${MIN_PLAYERS} 到 ${most} 個座位，不能是 ${found} 個。`,
      player: (seat, found) => `座位 ${seat} 的玩家是 ${found}，但必須是 ${PLAYER_KINDS.join('、')} 其中之一。`,
      name: (seat) => `座位 ${seat} 的名字必須是 ${MAX_NAME_LENGTH} 個字以內的文字。`,
      deal: () => '指定的牌序和整盒牌的內容不符。',
      move: (number, move) => `第 ${number} 步 ${move} 在當時不合規則。`,
      link: () => '連結不完整或已損壞，請複製完整的連結再試一次。',
    },
  },
});
