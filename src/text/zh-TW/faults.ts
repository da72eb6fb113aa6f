import type { Translation } from '../catalogue.ts';
import type * as en from '../en/faults.ts';

export const faultText: Translation<typeof en.faultText> = {
  cannotSave: '這個瀏覽器不允許遊戲存檔。你可以繼續玩，但關閉分頁後對局就會消失。',
  damaged: (key) => `存檔「${key}」已損壞，已先擱置，沒有刪除。`,
  newer: (key) => `存檔「${key}」來自較新的版本，已先擱置，沒有刪除。`,
  notLoaded: '遊戲有一部分沒有載入，請檢查網路後再試一次。',
  title: '出了點問題',
  unforeseen: '牌桌發生錯誤，但每一步都還在：你可以從最後一步接著玩，或先保存對局紀錄。',
  goOn: '接著玩',
};
