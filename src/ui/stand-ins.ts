import { standInText } from '../../generated/text/page.ts';
import type { GameEvent } from '../core/rules.ts';
import type { Profile } from './profiles.ts';

export function asStandIn(profile: Profile, name = standInText().name({ person: profile.name })): Profile {
  // Some languages put a word before the person's name.
  const differsAt = profile.differsAt && profile.differsAt + Math.max(0, name.indexOf(profile.name));
  return { ...profile, name, differsAt, isYou: false };
}

/** Whom to name for an event: what a stand-in did is its doing, and never its person's. */
export function profilesAt(event: Partial<GameEvent> | undefined, profiles: readonly Profile[]): readonly Profile[] {
  return profiles.map((profile, seat) => (event?.standIns?.includes(seat) ? asStandIn(profile) : profile));
}
