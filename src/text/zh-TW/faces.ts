import type { Translation } from '../catalogue.ts';
import type * as en from '../en/faces.ts';

export const faceText: Translation<typeof en.faceText> = {
  choose: '選擇造型',
  change: (name) => `更換${name}的造型`,
  swap: (name) => `把${name}換成別的角色`,
  shownAs: (name) => `會顯示為「${name}」`,
  locked: (face, stars) => `${face}：在旅程中獲得 ${stars} 顆星`,
  names: {
    wizard: '巫師',
    witch: '魔女',
    explorer: '探險家',
    princess: '公主',
    pirate: '海盜',
    elf: '精靈',
    knight: '騎士',
    astronaut: '太空人',
    robot: '機器人',
  },
};
