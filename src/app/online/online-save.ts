import { newRecord } from '../../core/record.ts';
import type { RemoteMatch } from '../../online/remote-match.ts';
import type { Save } from '../../storage/saves.ts';
import { readSeatKey } from '../../storage/seat-keys.ts';
import { strangerName } from '../../text/en/strangers.ts';
import type { Visit } from './visit.ts';

/** An online match as a save. Only the server knows the cards until the end, so until then it has just the seats. */
export function onlineSave({ code, client }: Visit, match: RemoteMatch): Save {
  const finished = match.record.get();
  const isPublic = client.table.get()?.kind === 'public';
  const seats = match.seats.map((seat) => (isPublic ? { ...seat, name: strangerName(seat.name) } : seat));
  return {
    id: `online-${code}-${match.number}`,
    savedAt: Date.now(),
    over: finished !== null,
    origin: 'online',
    mine: [...match.mine],
    hinted: readSeatKey(code)?.hintedMatch === match.number || undefined,
    record: { ...(finished ?? newRecord(match.game, seats, 0)), seats },
  };
}
