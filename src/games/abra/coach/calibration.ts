import type { AbraOptions } from '../engine/options.ts';

/** Whether the network's chances of winning come true under these rules. If not, they only serve to rank the moves. */
export const isCalibrated = ({ openTops }: AbraOptions) => !openTops;
