import type { TableClient } from '../../online/client.ts';

/** What a seated person needs to know of a match under way, if they are not looking at it. */
export type News = 'yourTurn' | 'matchBegun' | null;

export const changeOf = (before: News, news: News) => ({
  hasBegun: before === null && news !== null,
  hasTurnCome: before !== news && news === 'yourTurn',
});

export function newsOf(client: TableClient): News {
  const [table, match] = [client.table.get(), client.match.get()];
  const own = match?.mine[0];
  if (!match || own === undefined || table?.phase !== 'playing' || match.view.toAct === null) return null;
  if (match.number !== table.matchNumber) return null;
  return match.view.toAct === own && !table.seats[own]?.standIn ? 'yourTurn' : 'matchBegun';
}

/** Calls back after every change to the table or its match, for as long as the client lasts. */
export function watchPlay(client: TableClient, listener: () => void): void {
  client.table.watch(listener);
  client.match.watch((match) => {
    match?.watch(listener);
    listener();
  });
}
