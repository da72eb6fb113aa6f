import type { Translation } from '../catalogue.ts';
import type * as en from '../en/matches.ts';

export const matchesText: Translation<typeof en.matchesText> = {
  none: '還沒有任何對局。',
  unfinished: '進行中',
  recent: '最近的對局',
  origins: { table: '', daily: '每日牌局', lesson: '教學', retry: '重試', online: '連線' },
  opened: (date) => `${date}開啟的紀錄`,
  byStandIn: '由電腦代打',
  open: '開啟',
  more: '顯示更多',
  discard: (match) => `捨棄${match}`,
  sure: '確定捨棄？',
  files: '檔案',
  export: '全部匯出',
  openFile: '開啟檔案',
  filesNote: '選擇檔案或把它拖到頁面上，就能開啟對局紀錄或匯入備份。匯入的資料會和這裡的合併。',
  imported: {
    matches: (count) => `已匯入 ${count} 場對局。`,
    progress: '檔案裡的進度和設定已經和你的合併。',
    nothingNew: '這些資料都已經在這裡了。',
    playedTwice: (count) => `有 ${count} 副牌在兩個瀏覽器都玩過，以先完成的那次為準。`,
    dropped: (count) => `為了騰出空間，刪除了 ${count} 個舊的重播。戰績都還在。`,
    replaysNotKept: (count) => `空間不足，有 ${count} 個舊的重播沒有存入。`,
    matchesNotKept: (count) => `空間不足，有 ${count} 場進行中的對局沒有存入。`,
    progressNotKept: (count) => `空間不足，有 ${count} 筆進度或設定沒有存入，請保留這個檔案。`,
  },
  keepNote:
    '這些資料只存在這個瀏覽器裡。Safari 會在七天沒來後清除；嵌在其他網站的遊戲則在 Safari 結束時清除。重要的紀錄請先匯出。',
};
