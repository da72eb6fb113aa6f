import { CAUSES } from '../../core/refusal.ts';
import { catalogue, counted } from '../catalogue.ts';

export const commonText = catalogue('commonText', {
  players: { human: 'Person', easy: 'Easy', medium: 'Medium', hard: 'Hard', master: 'Master' },
  you: 'You',
  player: (number: number) => `Player ${number}`,
  cards: (count: number) => counted(count, 'card'),
  close: 'Close',
  back: 'Back',
  menu: 'Menu',
  rules: 'Rules',
  settings: 'Settings',
  retry: 'Try again',
  tapOnce: 'Wait a moment, then press once.',
  dismiss: 'Dismiss',
  loading: 'Setting the table…',
  saveRecord: 'Save the record',
  copy: 'Copy',
  copied: 'Copied',
  copyByHand: 'Copying is blocked here, so the text is selected for you to copy.',
  noFile: 'No file? Copy it as text',
  causes: CAUSES,
});
