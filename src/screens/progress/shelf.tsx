import './statistics.css';
import { useEffect, useState } from 'preact/hooks';
import { progressText } from '../../../generated/text/screens.ts';
import { allTrophies, type Trophy } from '../../app/progress/trophies.ts';
import { earnedTrophies } from '../../storage/trophies.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { useWatch } from '../../ui/hooks.ts';
import { useStorage } from '../../ui/storage.ts';
import { TrophyEmblem } from './trophy-emblem.tsx';

function ShelfItem({ trophy, isEarned }: { trophy: Trophy; isEarned: boolean }) {
  const { id, emblem, count, goal } = trophy;
  const { name, how } = trophy.text();
  return (
    <li data-trophy={id} data-earned={isEarned}>
      <TrophyEmblem emblem={emblem} />
      <p>
        {name}
        {isEarned && <span class="spoken">: {progressText().journey.earned}</span>}
        <small>
          {how}
          {!isEarned && count > 0 && ` (${count}/${goal})`}
        </small>
      </p>
    </li>
  );
}

/** The trophies that have been earned, the latest first, and then the others, the nearest first. */
export function Shelf() {
  const storage = useStorage();
  const change = useWatch(storage.changes);
  const [trophies, setTrophies] = useState<readonly Trophy[]>([]);
  useEffect(() => void allTrophies(storage).then(setTrophies, () => {}), [change]);
  const earned = earnedTrophies(storage);
  const nearness = ({ id, count, goal }: Trophy) => earned[id] ?? count / goal;
  const count = trophies.filter(({ id }) => id in earned).length;
  return (
    <>
      {count > 0 && <h3>{progressText().statistics.shelf({ earned: count, all: trophies.length })}</h3>}
      <ul class="shelf">
        {[...trophies]
          .sort((one, other) => nearness(other) - nearness(one))
          .map((trophy) => (
            <ShelfItem key={trophy.id} trophy={trophy} isEarned={trophy.id in earned} />
          ))}
      </ul>
      <p class="aside">{progressText().statistics.shelfNote}</p>
    </>
  );
}

export function TrophiesDialog() {
  return (
    <Dialog title={progressText().statistics.tabs.trophies}>
      <Shelf />
    </Dialog>
  );
}
