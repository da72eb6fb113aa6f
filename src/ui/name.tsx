import { range } from '../core/lists.ts';
import { LEVELS, type Level } from '../core/players.ts';
import { commonText } from '../text/en/common.ts';
import { Icon } from './picture.tsx';
import type { Profile } from './profiles.ts';

/** A player's name. It is isolated, so that right-to-left text cannot reorder what is round it. */
export function Name({ profile }: { profile: Profile }) {
  return <bdi class="name">{profile.name}</bdi>;
}

export function LevelBadge({ level }: { level: Level }) {
  return (
    <span class={`level level-${level}`}>
      <span class="level-name">{commonText().players[level]}</span>
      <span class="level-stars">
        {range(LEVELS.indexOf(level) + 1).map((star) => (
          <Icon key={star} name="star" />
        ))}
      </span>
    </span>
  );
}
