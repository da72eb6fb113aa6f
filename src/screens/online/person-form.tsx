import './person-form.css';
import { useMemo, useState } from 'preact/hooks';
import { onlineText } from '../../../generated/text/online.ts';
import { describeTableRefusal, request } from '../../app/online/refusal.ts';
import { FREE_FACES, isCharacter } from '../../core/characters.ts';
import { characters, MAX_NAME_LENGTH, MAX_NAME_UNITS } from '../../core/players.ts';
import { everyoneAt, type TableState } from '../../protocol/table.ts';
import { changeOwnPerson, type Person } from '../../storage/people.ts';
import { language } from '../../text/language.ts';
import { FacePicker } from '../../ui/face-picker.tsx';
import { useStorage } from '../../ui/storage.ts';
import { isUsable } from './people.ts';
import { PrivacyLink } from './privacy-link.tsx';

interface PersonFormProps {
  readonly table: TableState;
  readonly initial: () => Person;
  readonly action: 'join' | 'done';
  /** Settles with the table's refusal, or with null. */
  readonly onSubmit: (person: Person) => Promise<string | null>;
  readonly onDone?: () => void;
}

/** A name and a face, already filled in. Only what the person changes is remembered for their next table. */
export function PersonForm({ table, initial, action, onSubmit, onDone }: PersonFormProps) {
  const storage = useStorage();
  const text = onlineText().lobby;
  // A made-up name is a word of the reader's language.
  const suggested = useMemo(initial, [language.get()]);
  const [changes, setChanges] = useState<Partial<Person>>({});
  const [isSent, setSent] = useState(false);
  const [refusedName, setRefusedName] = useState<string | null>(null);
  const { name, face: wanted } = { ...suggested, ...changes };
  const taken = everyoneAt(table).flatMap((seat) =>
    seat.id !== table.me && isCharacter(seat.face) ? [seat.face] : [],
  );
  // A room opens this form all at once, and the table gives a face only to the first who asks for it.
  const face = [wanted, ...FREE_FACES].find((spare) => !taken.includes(spare)) ?? wanted;

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    setSent(true);
    const refusal = await onSubmit({ name: isUsable(name) ? name.trim() : suggested.name, face });
    setSent(false);
    if (refusal === 'rude-name') return setRefusedName(name);
    changeOwnPerson(storage, changes);
    if (await request(Promise.resolve(refusal))) onDone?.();
  }

  return (
    <form class="person-form" onSubmit={submit}>
      <FacePicker value={face} taken={taken} onPick={(picked) => setChanges({ ...changes, face: picked })} />
      <label>
        <span class="aside">{text.name}</span>
        <input
          type="text"
          value={name}
          placeholder={suggested.name}
          maxLength={MAX_NAME_UNITS}
          aria-invalid={name === refusedName}
          autocomplete="nickname"
          enterkeyhint="go"
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget: { value } }) =>
            setChanges({ ...changes, name: characters(value).slice(0, MAX_NAME_LENGTH).join('') })
          }
        />
      </label>
      <button type="submit" class="button primary" data-action={action} disabled={isSent}>
        {text[action]}
      </button>
      {name === refusedName && <p role="alert">{describeTableRefusal('rude-name')}</p>}
      {action === 'join' && <PrivacyLink />}
    </form>
  );
}
