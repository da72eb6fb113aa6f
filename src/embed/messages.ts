import { isEmbedded } from '../browser/embedding.ts';
import { plainInvitations } from '../browser/invitations.ts';
import type { GameStorage } from '../storage/storage.ts';
import type { Controls, Host } from './port.ts';

const SOURCE = 'abra-zoo';

/** Any origin may read these, since they hold no name and no hidden card. */
function post(type: string, details: object = {}): void {
  if (isEmbedded()) window.parent.postMessage({ source: SOURCE, type, ...details }, '*');
}

function runCommand(storage: GameStorage, command: unknown, controls: Controls): void {
  if (command === 'pause' || command === 'resume') {
    controls.hold('host', command === 'pause');
    controls.silence('pause', command === 'pause');
  }
  if (command === 'mute' || command === 'unmute') controls.silence('mute', command === 'mute');
  // The host's own `mute=1` ends here too. A player's choice of silence does not.
  if (command === 'unmute') storage.settings.load({ muted: storage.settings.stored().muted });
}

/** The page around our iframe, if there is one. */
export function connectParent(storage: GameStorage, controls: Controls): Host {
  window.addEventListener('message', ({ source, data }) => {
    if (isEmbedded() && source === window.parent && data?.source === SOURCE) runCommand(storage, data.type, controls);
  });
  return {
    invitations: plainInvitations,
    ready: () => post('ready'),
    setPlaying: (isPlaying) => post(isPlaying ? 'playing' : 'stopped'),
    finished: (result) => post('result', result),
  };
}
