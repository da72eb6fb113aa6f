import './greeting.css';
import { useEffect, useState } from 'preact/hooks';
import { stageText } from '../../../generated/text/stage.ts';
import { itemAt } from '../../core/lists.ts';
import { everyoneAt, type TableState } from '../../protocol/table.ts';
import { Head } from '../../ui/character.tsx';
import { WithName } from '../../ui/name.tsx';
import { waitingProfiles } from '../online/people.ts';

const GREETING_MS = 7000;

/** Welcomes each latecomer for a moment, one at a time. Those who were there before this screen need no welcome. */
export function Greeting({ table }: { table: TableState }) {
  const [greeted, setGreeted] = useState(() => everyoneAt(table).map(({ id }) => id));
  const index = table.waiting.findIndex(({ id, isLate }) => isLate && !greeted.includes(id));
  const id = table.waiting[index]?.id;
  useEffect(() => {
    const timer = id === undefined ? undefined : setTimeout(setGreeted, GREETING_MS, [...greeted, id]);
    return () => clearTimeout(timer);
  }, [id]);
  if (id === undefined) return null;
  const [text, profile] = [stageText().greeting, itemAt(waitingProfiles(table), index)];
  return (
    <div key={id} class="stage-greeting" role="status">
      <Head face={profile.face} expression="glad" />
      <p>
        <WithName profile={profile} line={(name) => text.welcome({ name })} />
      </p>
      <small>{text.playsNext}</small>
    </div>
  );
}
