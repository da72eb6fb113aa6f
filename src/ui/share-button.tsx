import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { commonText } from '../../generated/text/page.ts';
import { Button } from './button.tsx';

/** Words, a link, or both. */
export interface Message {
  readonly text?: string;
  readonly url?: string;
}

type Outcome = 'shared' | 'copied' | 'blocked';

async function copy(text: string): Promise<Outcome> {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'blocked';
  }
}

/** Whether the share sheet came up. Closing it without sending is the player's choice, and no failure. */
async function openShareSheet(message: Message): Promise<boolean> {
  if (!navigator.share) return false;
  try {
    await navigator.share(message);
    return true;
  } catch (error) {
    return error instanceof Error && error.name === 'AbortError';
  }
}

/** For a sandbox that blocks the clipboard. */
function SelectedText({ text }: { text: string }) {
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  return <textarea ref={field} readOnly rows={2} aria-label={commonText().copy} value={text} />;
}

interface ShareButtonProps {
  readonly action: string;
  readonly class?: string;
  readonly message: Message;
  /** What the clipboard gets, where that is not the whole message. */
  readonly copied?: string;
  /** Passes over the share sheet. */
  readonly onlyCopies?: boolean;
  readonly children: ComponentChildren;
}

/** Hands a message to the share sheet, or else copies it. Only if that fails too is the message shown. */
export function ShareButton({ action, class: className, message, copied, onlyCopies, children }: ShareButtonProps) {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const text = copied ?? [message.text, message.url].filter(Boolean).join('\n');
  const send = async () => setOutcome(!onlyCopies && (await openShareSheet(message)) ? 'shared' : await copy(text));
  return (
    <div class="sharing">
      <Button class={className} action={action} onPress={send}>
        {children}
      </Button>
      <p class="aside" role="status">
        {outcome === 'copied' && commonText().copied}
        {outcome === 'blocked' && commonText().copyByHand}
      </p>
      {outcome === 'blocked' && <SelectedText text={text} />}
    </div>
  );
}
