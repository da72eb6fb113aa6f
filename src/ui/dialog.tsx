import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { commonText } from '../../generated/text/page.ts';
import type { CharacterId } from '../core/characters.ts';
import { Character } from './character.tsx';
import { useKeptScroll } from './kept-scroll.ts';
import { Notices } from './notices.tsx';
import { usePanels } from './panels.ts';
import { Icon } from './picture.tsx';

interface DialogProps {
  readonly title: ComponentChildren;
  readonly children: ComponentChildren;
  readonly class?: string;
  /** Who sits at its rim, if anyone. */
  readonly host?: CharacterId | null;
  /** A round button beside the one that closes it. */
  readonly tool?: ComponentChildren;
}

/** A modal panel, as a small table. The browser keeps the focus inside it, and gives it back afterwards. */
export function Dialog({ title, children, class: className = '', host = 'hamster', tool }: DialogProps) {
  const { closePanel } = usePanels();
  const dialog = useRef<HTMLDialogElement>(null);
  const body = useKeptScroll();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // So that Page Down and the arrows scroll it at once.
    body.current?.focus({ preventScroll: true });
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same.
    <dialog
      ref={dialog}
      class={`sheet ${className}`}
      aria-labelledby="dialog-title"
      onCancel={(event) => {
        event.preventDefault();
        closePanel();
      }}
      onClick={({ target, detail }) => target === dialog.current && detail === 1 && closePanel()}
    >
      <header class="rim">
        {host && <Character face={host} expression="glad" />}
        <h2 id="dialog-title" class="sign">
          {title}
        </h2>
        {tool}
        <button
          type="button"
          class="round"
          data-action="continue"
          aria-label={commonText().close}
          onClick={({ detail }) => detail < 2 && closePanel()}
        >
          <Icon name="close" />
        </button>
      </header>
      <Notices />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long panel must scroll by keyboard. */}
      <section ref={body} class="sheet-body" tabIndex={0} aria-labelledby="dialog-title">
        {children}
      </section>
    </dialog>
  );
}
