// The colours that props share, which are the cast's own.

export const RED = '#f0566e';
export const GOLD = '#ffc94d';
export const BLUE = '#4db2f5';
export const VIOLET = '#7a62e0';
export const PINK = '#ff9ab8';
export const WHITE = '#fffaf0';
export const STONE = '#fbe6c8';
export const MORTAR = '#e3c3a4';
export const WOOD = '#b0713f';
export const LEAF = '#5cc456';
export const DARK_LEAF = '#35a266';
export const PUPIL = '#2a1636';
