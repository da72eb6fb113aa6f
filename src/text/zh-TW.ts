import type { Sections } from './catalogue.ts';

const files = import.meta.glob<Sections>(['./zh-TW/*.ts', '../games/*/text/zh-TW/*.ts'], { eager: true });

export const sections: Sections = Object.assign({}, ...Object.values(files));
