import { announceRefusal, dismissRefusal } from '../../app/online/refusal.ts';
import { currentScreen } from '../../browser/places.ts';
import type { GameId } from '../../core/rules.ts';
import { findTable, hostTable } from '../../online/client.ts';
import { newToken } from '../../online/request-socket.ts';
import { OnlineError } from '../../protocol/refusals.ts';
import { readSeatKey, searchToken, writeSeatKey } from '../../storage/seat-keys.ts';
import type { GameStorage } from '../../storage/storage.ts';
import type { ScreenProps } from '../open-screen.tsx';
import { suggestedPerson } from './people.ts';

/** Takes a seat at a new table for friends, or among strangers, and goes there. */
export async function openNewTable(
  storage: GameStorage,
  server: string,
  game: GameId,
  way: 'host' | 'find',
  { commands, services }: ScreenProps,
) {
  const screenName = () => currentScreen(services.navigation.get()).name;
  const [person, askedFrom] = [suggestedPerson(storage), screenName()];
  dismissRefusal();
  try {
    const key = await (way === 'host'
      ? hostTable(server, game, person)
      : findTable(server, game, person.face, searchToken(storage, newToken)));
    writeSeatKey(storage, { ...readSeatKey(storage, key.code), ...key, seatedAt: Date.now() });
    if (screenName() === askedFrom) commands.goOnline(key.code);
  } catch (error) {
    if (!(error instanceof OnlineError)) throw error;
    announceRefusal(error.code, error.limit);
  }
}
