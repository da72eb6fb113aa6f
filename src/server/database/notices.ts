import * as v from 'valibot';
import { REACTIONS } from '../../protocol/table.ts';
import type { Driver } from './driver.ts';

const NOTICE = v.union([
  v.object({ codes: v.array(v.string()) }),
  v.object({ code: v.string(), reaction: v.object({ seat: v.number(), reaction: v.picklist(REACTIONS) }) }),
]);
const SENT = v.pipe(v.string(), v.parseJson(), v.object({ from: v.string(), notice: NOTICE }));

/** What one process tells the others: which tables have new entries, or a reaction. Never a card. It may be lost. */
export type Notice = v.InferOutput<typeof NOTICE>;

export interface Notices {
  send(notice: Notice): void;
  /** Anyone who can reach the database can send anything, so what is no notice is ignored. */
  listen(listener: (notice: Notice) => void): void;
}

export const noticesOn = (driver: Driver, processId: string): Notices => ({
  send: (notice) => driver.notify(JSON.stringify({ from: processId, notice })),
  listen: (listener) =>
    driver.onNotice((text) => {
      const { success, output } = v.safeParse(SENT, text);
      if (success && output.from !== processId) listener(output.notice);
    }),
});
