import type { Translation } from '../../../../text/catalogue.ts';
import type * as en from '../en/about.ts';

export const zooAboutText: Translation<typeof en.zooAboutText> = {
  title: '動物園吹牛',
  pitch: '吹牛、加碼，再看準時機喊抓。',
  credit: '《動物園吹牛》由陳柏光設計。',
  habits: {
    easy: '簡單的電腦出什麼就喊什麼，常忘了功能卡。',
    medium: '普通的電腦跳著喊的時候，多半是在唬人。',
    hard: '困難的電腦出手牌時很老實，唬人都靠牌庫。',
    master: '大師級的電腦虛實難測，還記得你唬過幾次。',
  },
};
