import { isCharacter } from '../../core/characters.ts';
import type { Person } from '../../protocol/table.ts';
import { type Profile, profilesOf } from '../../ui/profiles.ts';

export const cupProfiles = (people: readonly Person[]): Profile[] =>
  profilesOf(
    people.map(({ name, face }) => ({ name, player: 'human', ...(isCharacter(face) && { face }) })),
    [],
  );
