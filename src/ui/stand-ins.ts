import { standInText } from '../../generated/text/page.ts';
import type { GameEvent } from '../core/rules.ts';
import type { Profile } from './profiles.ts';

/** Whom to name for an event: what a stand-in did is its doing, and never its person's. */
export function profilesAt(event: Partial<GameEvent> | undefined, profiles: readonly Profile[]): readonly Profile[] {
  return profiles.map((profile, seat) =>
    event?.standIns?.includes(seat)
      ? { ...profile, name: standInText().name({ person: profile.name }), isYou: false }
      : profile,
  );
}
