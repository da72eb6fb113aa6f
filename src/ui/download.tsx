import { useRef, useState } from 'preact/hooks';
import { isEmbedded } from '../browser/embedding.ts';
import { type MatchRecord, writeRecord } from '../core/record.ts';
import { commonText } from '../text/en/common.ts';
import { Button } from './button.tsx';

// A sandbox may block both the clipboard and downloads, so what is handed over is always there as text too.

export function CopyField({ label, text }: { label: string; text: string }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'copyByHand' | null>(null);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('copied');
    } catch {
      field.current?.focus();
      field.current?.select();
      setOutcome('copyByHand');
    }
  }
  return (
    <div class="copy-field">
      <label>
        {label}
        <textarea
          ref={field}
          readOnly
          rows={text.includes('\n') ? 4 : 1}
          wrap={text.includes('\n') ? 'soft' : 'off'}
          value={text}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      <Button action="copy" onPress={copy}>
        {commonText().copy}
      </Button>
      <p class="aside" role="status">
        {outcome && commonText()[outcome]}
      </p>
    </div>
  );
}

function download(fileName: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([`${text}\n`], { type: 'application/json' }));
  link.download = fileName;
  link.click();
  // Some browsers read the blob only after their save dialog.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

interface DownloadProps {
  readonly label: string;
  readonly action: string;
  readonly fileName: string;
  readonly text: () => string;
}

/** A page cannot tell whether a download was blocked, so one that is embedded also shows the text. */
export function DownloadButton({ label, action, fileName, text }: DownloadProps) {
  const [fallback, setFallback] = useState<string | null>(null);
  function press(): void {
    const contents = text();
    download(fileName, contents);
    if (isEmbedded()) setFallback(contents);
  }
  return (
    <>
      <Button class="button quiet" action={action} onPress={press}>
        {label}
      </Button>
      {fallback !== null && <CopyField label={commonText().noFile} text={fallback} />}
    </>
  );
}

export function RecordButton({ record }: { record: MatchRecord }) {
  const fileName = `${record.game}-${record.seed}.json`;
  return (
    <DownloadButton
      label={commonText().saveRecord}
      action="download-record"
      fileName={fileName}
      text={() => writeRecord(record)}
    />
  );
}
