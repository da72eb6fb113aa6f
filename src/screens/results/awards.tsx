import { itemAt } from '../../core/lists.ts';
import type { Award } from '../../games/awards.ts';
import { Head } from '../../ui/character.tsx';
import { Name } from '../../ui/name.tsx';
import type { Profile } from '../../ui/profiles.ts';

/** The most telling award, and one more: a person's before a bot's, and another seat's before the same one's. */
export function chooseAwards([first, ...rest]: readonly Award[], profiles: readonly Profile[]): Award[] {
  if (!first) return [];
  const others = rest.filter(({ seat }) => seat !== first.seat);
  const second = others.find(({ seat }) => profiles[seat]?.player === 'human') ?? others[0] ?? rest[0];
  return second ? [first, second] : [first];
}

export function Awards({ awards, profiles }: { awards: readonly Award[]; profiles: readonly Profile[] }) {
  return (
    <ul class="awards">
      {chooseAwards(awards, profiles).map(({ seat, title, detail, isMisfortune }) => (
        <li key={title}>
          <Head face={itemAt(profiles, seat).face} expression={isMisfortune ? 'sad' : 'gloating'} />
          <p>
            <b>{title}</b> <Name profile={itemAt(profiles, seat)} />
            <small>{detail}</small>
          </p>
        </li>
      ))}
    </ul>
  );
}
