import { MAX_SEED, MIN_PLAYERS } from '../../core/checks.ts';
import { MAX_NAME_LENGTH, PLAYER_KINDS } from '../../core/players.ts';
import { MAX_MOVES, RECORD_FORMAT } from '../../core/record.ts';
import { GAME_IDS } from '../../core/rules.ts';
import type { Translation } from '../catalogue.ts';
import type * as en from '../en/common.ts';

export const commonText: Translation<typeof en.commonText> = {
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
  imported: (count) => (count > 0 ? `已匯入 ${count} 筆資料。` : '這些資料都已經在這裡了。'),
  saveRecord: '保存紀錄',
  copy: '複製',
  copied: '已複製',
  copyByHand: '這裡不允許自動複製，文字已選取，請自行複製。',
  noFile: '沒收到檔案？改成複製文字',
  causes: {
    empty: () => '這份對局紀錄是空的。',
    tooBig: () => '這份對局紀錄超過 1 MB。',
    tooLong: () => `這份對局紀錄超過 ${MAX_MOVES} 步。`,
    notText: () => '這個檔案不是文字檔。如果它是對局紀錄，請用 UTF-8 重新存檔。',
    notJson: () => '這不是有效的 JSON，所以不是對局紀錄：對局紀錄以「{」開頭。',
    cutShort: (line) => `這不是有效的 JSON：內容在第 ${line} 行被截斷了。`,
    trailingComma: (line, column) => `這不是有效的 JSON：請刪掉第 ${line} 行第 ${column} 個字多出來的逗號。`,
    badJson: (line, column, found) => `這不是有效的 JSON：第 ${line} 行第 ${column} 個字的 ${found} 有誤。`,
    notRecord: () => '這是 JSON，但不是對局紀錄。',
    missing: (field) => `對局紀錄缺少「${field}」。`,
    notList: (field) => `對局紀錄的「${field}」必須是清單。`,
    format: (found) => `對局紀錄的格式是 ${found}，這個版本只能讀取格式 ${RECORD_FORMAT}。`,
    game: (found) => `沒有 ${found} 這款遊戲，只有 ${GAME_IDS.join('、')}。`,
    seed: (found) => `種子必須是 0 到 ${MAX_SEED} 的整數，不能是 ${found}。`,
    seatCount: (found, most) => `這款遊戲需要 ${MIN_PLAYERS} 到 ${most} 個座位，不能是 ${found} 個。`,
    player: (seat, found) => `座位 ${seat} 的玩家是 ${found}，但必須是 ${PLAYER_KINDS.join('、')} 其中之一。`,
    name: (seat) => `座位 ${seat} 的名字必須是 ${MAX_NAME_LENGTH} 個字以內的文字。`,
    deal: () => '指定的牌序和整盒牌的內容不符。',
    move: (number, move) => `第 ${number} 步 ${move} 在當時不合規則。`,
    unreadable: () => '無法讀取這個檔案。',
    exportFormat: (found) => `這份備份的格式是 ${found}，這個版本無法讀取。`,
    exportCutShort: () => '這份備份被截斷了，沒有匯入任何資料。請重新匯出，並複製完整的檔案。',
    exportDamaged: () => '這份備份已損壞，沒有匯入任何資料。',
    linkFormat: () => '這個連結來自較新的版本，請重新整理頁面來更新。',
    link: () => '連結不完整或已損壞，請複製完整的連結再試一次。',
  },
};
