import { deflateSync } from 'fflate';
import { toBase64Url } from '../core/base64url.ts';
import { type MatchRecord, recordUpTo, writeRecord } from '../core/record.ts';
import { nameSeats } from '../ui/profiles.ts';
import { SHORT_LINK_FORMAT } from './address.ts';

function link(site: string, kind: 'match' | 'replay', record: MatchRecord, query = ''): string {
  const packed = deflateSync(new TextEncoder().encode(writeRecord(record)), { level: 9 });
  return `${site}${query}#${kind}=${SHORT_LINK_FORMAT}.${toBase64Url(packed)}`;
}

export const replayLink = (site: string, record: MatchRecord) => link(site, 'replay', record);

/** The same deal and the same bots, from the first move, for other people to sit down at. */
export function challengeLink(site: string, record: MatchRecord, toBeat?: number): string {
  const seats = nameSeats(record.seats.map((seat) => (seat.player === 'human' ? { player: seat.player } : seat)));
  return link(site, 'match', recordUpTo({ ...record, seats }, 0), toBeat === undefined ? '' : `?beat=${toBeat}`);
}
