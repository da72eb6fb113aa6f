import { useEffect, useRef } from 'preact/hooks';
import { tableText } from '../../generated/text/page.ts';
import type { Session } from '../app/run-table.ts';
import { Dialog } from '../ui/dialog.tsx';
import { profilesOf } from '../ui/profiles.ts';

export function LogDialog({ session }: { session: Session }) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.parentElement?.scrollTo(0, list.current.scrollHeight);
  }, []);
  const profiles = profilesOf(session.seats, session.mine);
  const lines = session.status.get().shown.log.flatMap((event, index) => {
    const line = session.ui.describe(event, profiles);
    return line === null ? [] : [{ index, line, type: event.type }];
  });
  return (
    <Dialog title={tableText().log}>
      {lines.length === 0 && <p>{tableText().emptyLog}</p>}
      <ol class="log" ref={list}>
        {lines.map(({ index, line, type }) => (
          <li key={index} class={`log-${type}`}>
            {line}
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
