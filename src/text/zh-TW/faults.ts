import { MAX_MOVES } from '../../core/record.ts';
import type { Translation } from '../catalogue.ts';
import type * as en from '../en/faults.ts';

const saves = (key: string, count: number) => (count === 1 ? `存檔「${key}」` : `${count} 個存檔`);

export const faultText: Translation<typeof en.faultText> = {
  cannotSave: '這個瀏覽器不允許遊戲存檔。你可以繼續玩，但關閉分頁後，新的對局和進度就會消失。',
  madeRoom: '儲存空間已滿，最舊的重播會讓位給新的對局。戰績、星星和獎盃都會保留。',
  damaged: (key, count) => `${saves(key, count)}已損壞，已先擱置，沒有刪除。`,
  newer: (key, count) => `${saves(key, count)}來自較新的版本，已先擱置，沒有刪除。`,
  notLoaded: '遊戲有一部分沒有載入，請檢查網路後再試一次。',
  title: '出了點問題',
  unforeseen: '牌桌發生錯誤，但每一步都還在：你可以從最後一步接著玩，或先保存對局紀錄。',
  tooLongTitle: '這場對局到此為止',
  tooLong: () => `對局已達 ${MAX_MOVES} 步，這是對局紀錄的上限。你仍然可以保存紀錄。`,
  goOn: '接著玩',
};
