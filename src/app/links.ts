import { deflateSync } from 'fflate';
import { toBase64Url } from '../core/base64url.ts';
import { openMatch } from '../core/match.ts';
import { peopleAt } from '../core/players.ts';
import { type MatchRecord, writeRecord } from '../core/record.ts';
import { GAMES } from '../games/registry.ts';
import { nameSeats } from '../ui/profiles.ts';
import { SHORT_LINK_FORMAT } from './address.ts';

function link(site: string, kind: 'match' | 'replay', record: MatchRecord, query = ''): string {
  const packed = deflateSync(new TextEncoder().encode(writeRecord(record)), { level: 9 });
  return `${site}${query}#${kind}=${SHORT_LINK_FORMAT}.${toBase64Url(packed)}`;
}

export const replayLink = (site: string, record: MatchRecord) => link(site, 'replay', record);

/** The same deal and the same bots, from the first move, for other people to sit down at. A lone player's score goes with it. */
export function challengeLink(site: string, record: MatchRecord): string {
  const seats = nameSeats(record.seats.map((seat) => (seat.player === 'human' ? { player: seat.player } : seat)));
  const { toAct, scores } = openMatch(GAMES[record.game].engine, record).view(null);
  const [own, ...others] = peopleAt(record.seats);
  const hasScore = toAct === null && own !== undefined && others.length === 0;
  return link(site, 'match', { ...record, seats, moves: [] }, hasScore ? `?beat=${scores[own]}` : '');
}
