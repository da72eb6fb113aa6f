import './styles/name.css';
import { commonText } from '../../generated/text/page.ts';
import { range } from '../core/lists.ts';
import { LEVELS, type Level } from '../core/players.ts';
import { leadsPhrase, partsOf, plain } from './name-text.ts';
import { Icon } from './picture.tsx';
import type { Profile } from './profiles.ts';

/** A player's name by itself. Where it is shortened, it keeps what tells it from a like name. */
export function Name({ profile }: { profile: Profile }) {
  if (leadsPhrase(profile.name)) return <span class="name">{profile.name}</span>;
  const name = plain(profile.name);
  const parts = profile.differsAt === undefined ? null : partsOf(name, profile.differsAt);
  if (!parts) return <bdi class="name">{name}</bdi>;
  return (
    <bdi class="name in-parts">
      {parts.map((part, index) => (
        <span key={index}>{part}</span>
      ))}
    </bdi>
  );
}

/** A sentence on one line. The name is a part of its own, so that a long one is shortened and the rest is not. */
export function WithName({ profile, line }: { profile: Profile; line(name: string): string }) {
  const [before, after] = line('\n').split('\n');
  return (
    <span class="with-name">
      <span>{before}</span>
      {after !== undefined && <Name profile={profile} />}
      <span>{after}</span>
    </span>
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
