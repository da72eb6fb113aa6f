import { audio } from '../../audio/audio.ts';
import { onlineText } from '../../text/en/online.ts';
import type { Visit } from './visit.ts';

/** Tells a player whose tab is hidden that it is their turn: in the tab's title, by a sound and by a buzz. */
export function signalTurns({ client, signal }: Visit): void {
  const usualTitle = document.title;
  let isSignalled = false;

  function update(): void {
    const view = client.match.get()?.view;
    const isDue = !signal.aborted && document.hidden && view?.seat != null && view.seat === view.toAct;
    if (isDue === isSignalled) return;
    isSignalled = isDue;
    document.title = isDue ? `● ${onlineText().yourTurn} · ${usualTitle}` : usualTitle;
    if (!isDue) return;
    audio.play('turn');
    navigator.vibrate?.(200);
  }

  client.match.watch((match) => {
    match?.watch(update);
    update();
  });
  document.addEventListener('visibilitychange', update, { signal });
  signal.addEventListener('abort', update);
}
