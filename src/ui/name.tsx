import './styles/name.css';
import { range } from '../core/lists.ts';
import { characters, LEVELS, type Level } from '../core/players.ts';
import { commonText } from '../text/en/common.ts';
import { Icon } from './picture.tsx';
import type { Profile } from './profiles.ts';

/** A player's name. It is isolated, so that right-to-left text cannot reorder what is round it. */
export function Name({ profile: { name, differsAt } }: { profile: Profile }) {
  if (differsAt === undefined) return <bdi class="name">{name}</bdi>;
  // Where the name is shortened, its start and its end give way, and what tells it from a like name stays.
  const letters = characters(name);
  return (
    <bdi class="name in-parts">
      <span>{letters.slice(0, differsAt).join('')}</span>
      <span>{letters[differsAt]}</span>
      <span>{letters.slice(differsAt + 1).join('')}</span>
    </bdi>
  );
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
