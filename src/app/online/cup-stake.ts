import type { TableState } from '../../protocol/table.ts';

export const cupPointsOf = ({ cup }: TableState, seatId: number | null) =>
  cup?.standings.find(({ id }) => id === seatId)?.points ?? 0;

export const isBetweenCupMatches = ({ cup, phase }: TableState) => phase === 'over' && Boolean(cup?.coming.length);

/** Whether leaving the standings would take this device's points out of the cup. */
export const hasCupAtStake = (table: TableState | null) =>
  table !== null && isBetweenCupMatches(table) && cupPointsOf(table, table.me) > 0;
