import type { Translation } from '../catalogue.ts';
import type * as en from '../en/rulings.ts';

export const rulingsText: Translation<typeof en.rulingsText> = {
  rulings: '我們的裁定',
  note: '以下情況在公開的規則摘要裡沒有說明，是我們自己決定的。',
  tag: '本站裁定',
};
