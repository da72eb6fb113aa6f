import { type MatchRecord, writeRecord } from '../core/record.ts';

export function downloadJson(fileName: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([`${text}\n`], { type: 'application/json' }));
  link.download = fileName;
  link.click();
  // Some browsers read the blob only after their save dialog.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadRecord(record: MatchRecord): void {
  downloadJson(`${record.game}-${record.seed}.json`, writeRecord(record));
}
