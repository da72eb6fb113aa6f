import { deflateSync } from 'fflate';
import { toBase64Url } from '../core/base64url.ts';
import { type MatchRecord, writeRecord } from '../core/record.ts';
import { nameSeats } from '../ui/guests.ts';
import { SHORT_LINK_FORMAT } from './address.ts';

/** The page without the sharer's own options. */
export const pageAddress = ({ origin, pathname }: URL) => origin + pathname;

function link(page: URL, kind: 'match' | 'replay', record: MatchRecord): string {
  const packed = deflateSync(new TextEncoder().encode(writeRecord(record)), { level: 9 });
  return `${pageAddress(page)}#${kind}=${SHORT_LINK_FORMAT}.${toBase64Url(packed)}`;
}

export const replayLink = (page: URL, record: MatchRecord) => link(page, 'replay', record);

/** The same deal and the same bots, from the first move, for other people to sit down at. */
export function challengeLink(page: URL, record: MatchRecord): string {
  const seats = nameSeats(record.seats.map((seat) => (seat.player === 'human' ? { player: seat.player } : seat)));
  return link(page, 'match', { ...record, seats, moves: [] });
}
