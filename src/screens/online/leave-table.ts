import type { Commands } from '../../app/commands.ts';
import type { TableClient } from '../../online/client.ts';

/** Gives up the seat, if there is one. It waits for no answer: closing the table sees the request through. */
export function leaveTable(client: TableClient, commands: Commands): void {
  if (client.table.get()?.me != null) void client.leave();
  commands.menu();
}
