import { announceNewName, announceRefusal, dismissRefusal } from '../../app/online/refusal.ts';
import { currentScreen } from '../../browser/places.ts';
import type { GameId } from '../../core/rules.ts';
import { findTable, hostTable, type SeatAccess, stageTable } from '../../online/client.ts';
import { newToken } from '../../online/request-socket.ts';
import { OnlineError } from '../../protocol/refusals.ts';
import type { Person } from '../../storage/people.ts';
import { readSeatKey, searchToken, writeSeatKey } from '../../storage/seat-keys.ts';
import type { GameStorage } from '../../storage/storage.ts';
import type { ScreenProps } from '../open-screen.tsx';
import { madeUpName, suggestedPerson } from './people.ts';

/** A host has no form to fill in first, so a stored name that the server refuses gives way to a made-up one. */
async function hostUnderAllowedName(server: string, game: GameId, person: Person): Promise<SeatAccess> {
  try {
    return await hostTable(server, game, person);
  } catch (error) {
    if (!(error instanceof OnlineError) || error.code !== 'rude-name') throw error;
    const name = madeUpName();
    const key = await hostTable(server, game, { ...person, name });
    announceNewName(name);
    return key;
  }
}

/** Takes a seat at a new table for friends, or among strangers, or opens an empty one for a stage, and goes there. */
export async function openNewTable(
  storage: GameStorage,
  server: string,
  game: GameId,
  way: 'host' | 'find' | 'stage',
  { commands, services }: ScreenProps,
) {
  const screenName = () => currentScreen(services.navigation.get()).name;
  const [person, askedFrom] = [suggestedPerson(storage), screenName()];
  dismissRefusal();
  try {
    if (way === 'stage') {
      const code = await stageTable(server, game);
      if (screenName() === askedFrom) commands.goOnStage(code);
      return;
    }
    const key = await (way === 'host'
      ? hostUnderAllowedName(server, game, person)
      : findTable(server, game, person.face, searchToken(storage, newToken)));
    writeSeatKey(storage, { ...readSeatKey(storage, key.code), ...key, seatedAt: Date.now() });
    if (screenName() === askedFrom) commands.goOnline(key.code);
  } catch (error) {
    if (!(error instanceof OnlineError)) throw error;
    announceRefusal(error.code, error.limit);
  }
}
