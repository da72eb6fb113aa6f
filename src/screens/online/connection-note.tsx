import './line-note.css';
import { onlineText } from '../../../generated/text/online.ts';
import { commonText } from '../../../generated/text/page.ts';
import { describeTableRefusal } from '../../app/online/refusal.ts';
import type { TableClient } from '../../online/client.ts';
import { Button } from '../../ui/button.tsx';
import { useWatch } from '../../ui/hooks.ts';

/** Says what is wrong with the connection, if anything is. */
export function ConnectionNote({ client }: { client: TableClient }) {
  const status = useWatch(client.status);
  const { state } = status;
  const cause = status.state === 'failed' ? status.cause : 'other';
  if (status.state === 'online' || cause === 'closed') return null;
  return (
    <div class="line-note" data-line={state}>
      <p role="alert">
        {status.state === 'failed' ? describeTableRefusal(cause, status.limit) : onlineText().line[status.state]}
      </p>
      {state === 'failed' && cause !== 'no-table' && cause !== 'damaged' && (
        <Button action="retry" onPress={() => location.reload()}>
          {commonText().retry}
        </Button>
      )}
    </div>
  );
}
