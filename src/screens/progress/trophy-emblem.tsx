import './goals.css';
import type { Emblem } from '../../app/progress/trophies.ts';
import { Head } from '../../ui/character.tsx';
import { Icon, Picture } from '../../ui/picture.tsx';

export function TrophyEmblem({ emblem }: { emblem: Emblem }) {
  return (
    <span class="emblem">
      {'icon' in emblem && <Icon name={emblem.icon} />}
      {'face' in emblem && <Head face={emblem.face} />}
      {'picture' in emblem && <Picture name={emblem.picture} />}
    </span>
  );
}
