import type { Translation } from '../catalogue.ts';
import type * as en from '../en/matches.ts';

export const matchesText: Translation<typeof en.matchesText> = {
  none: '還沒有任何對局。',
  unfinished: '進行中',
  recent: '最近的對局',
  origins: { table: '', daily: '每日牌局', lesson: '教學', retry: '重試', online: '連線' },
  open: '開啟',
  more: '顯示更多',
  discard: (match) => `捨棄${match}`,
  sure: '確定捨棄？',
  files: '檔案',
  export: '全部匯出',
  openFile: '開啟檔案',
  filesNote: '選擇檔案或把它拖到頁面上，就能開啟對局紀錄或匯入備份。匯入只會增加資料，不會覆蓋。',
  keepNote:
    '這些資料只存在這個瀏覽器裡。Safari 會在七天沒來後清除；嵌在其他網站的遊戲則在 Safari 結束時清除。重要的紀錄請先匯出。',
};
