import type { TableClient } from '../../online/client.ts';
import { commonText } from '../../text/en/common.ts';
import { onlineText, refusalText } from '../../text/en/online.ts';
import { Button } from '../../ui/button.tsx';
import { useWatch } from '../../ui/hooks.ts';

/** Says what is wrong with the connection, if anything is. */
export function ConnectionNote({ client }: { client: TableClient }) {
  const status = useWatch(client.status);
  const { state } = status;
  const cause = status.state === 'failed' ? status.cause : 'other';
  if (state === 'online' || cause === 'closed') return null;
  return (
    <div class="line-note" data-line={state}>
      <p role="alert">{state === 'failed' ? refusalText(cause) : onlineText().line[state]}</p>
      {state === 'failed' && cause !== 'no-table' && (
        <Button action="retry" onPress={() => location.reload()}>
          {commonText().retry}
        </Button>
      )}
    </div>
  );
}
