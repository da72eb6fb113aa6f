import './code-form.css';
import { useState } from 'preact/hooks';
import { onlineText } from '../../../generated/text/online.ts';
import { tableCodeIn } from '../../app/address.ts';
import { announceRefusal, dismissRefusal } from '../../app/online/refusal.ts';
import { readCode, readSeatCode } from '../../protocol/codes.ts';

interface CodeFormProps {
  readonly label: string;
  readonly initial?: string;
  readonly onCode: (code: string) => void;
}

export function CodeForm({ label, initial = '', onCode }: CodeFormProps) {
  const [typed, setTyped] = useState(initial);

  function openTyped(event: Event): void {
    event.preventDefault();
    dismissRefusal();
    // People also paste the whole link.
    const code = tableCodeIn(typed) ?? typed;
    if (readCode(code) || readSeatCode(code)) onCode(code);
    else announceRefusal('bad-code');
  }

  return (
    <form class="code-form" onSubmit={openTyped}>
      <label for="table-code">{label}</label>
      <input
        id="table-code"
        type="text"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        enterkeyhint="go"
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <button type="submit" class="button" data-action="open-code" disabled={typed.trim() === ''}>
        {onlineText().friends.open}
      </button>
    </form>
  );
}
