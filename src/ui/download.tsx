import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { commonText } from '../../generated/text/page.ts';
import { isEmbedded } from '../browser/embedding.ts';
import { type MatchRecord, writeRecord } from '../core/record.ts';
import { Button } from './button.tsx';
import { ShareButton } from './share-button.tsx';

function download(fileName: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([`${text}\n`], { type: 'application/json' }));
  link.download = fileName;
  link.click();
  // Some browsers read the blob only after their save dialog.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A button shows its label, unless it has a face of its own. */
interface Look {
  readonly class?: string;
  readonly children?: ComponentChildren;
}

interface DownloadProps extends Look {
  readonly label: string;
  readonly action: string;
  readonly fileName: string;
  readonly text: () => string;
}

/** A page cannot tell whether a download was blocked, so one that is embedded also offers the text. */
export function DownloadButton({
  label,
  action,
  fileName,
  text,
  class: className = 'button quiet',
  children,
}: DownloadProps) {
  const [fallback, setFallback] = useState<string | null>(null);
  function press(): void {
    const contents = text();
    download(fileName, contents);
    if (isEmbedded()) setFallback(contents);
  }
  return (
    <>
      <Button class={className} action={action} label={label} onPress={press}>
        {children ?? label}
      </Button>
      {fallback !== null && (
        <ShareButton class="button quiet" action="copy" message={{ text: fallback }} onlyCopies>
          {commonText().noFile}
        </ShareButton>
      )}
    </>
  );
}

export function RecordButton({ record, ...look }: Look & { record: MatchRecord }) {
  const fileName = `${record.game}-${record.seed}.json`;
  return (
    <DownloadButton
      {...look}
      label={commonText().saveRecord}
      action="download-record"
      fileName={fileName}
      text={() => writeRecord(record)}
    />
  );
}
