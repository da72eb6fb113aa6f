import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { audio } from '../audio/audio.ts';
import { offerFocus } from './keyboard.ts';
import { plain } from './name-text.ts';
import { isOfRun, useIsWaiting } from './tap-guard.ts';

interface ButtonProps {
  readonly onPress: () => void;
  readonly children: ComponentChildren;
  readonly class?: string;
  readonly label?: string;
  readonly action?: string;
  readonly shortcut?: string;
  readonly disabled?: boolean;
  /** It is the one of a set that is in force. */
  readonly isCurrent?: boolean;
  /** Takes the focus when it appears. */
  readonly leads?: boolean;
  /** It stays where it is when pressed, so quick clicks all count. */
  readonly repeats?: boolean;
}

/** A button of the menus and dialogs. A double click presses it once, and not whatever the next screen puts there. */
export function Button({
  onPress,
  children,
  class: className = 'button',
  label,
  action,
  shortcut,
  disabled,
  isCurrent,
  leads,
  repeats,
}: ButtonProps) {
  const button = useRef<HTMLButtonElement>(null);
  const isWaiting = useIsWaiting(button);
  useEffect(() => {
    if (leads) offerFocus(button.current);
  }, [leads]);
  return (
    <button
      type="button"
      ref={button}
      class={className}
      aria-label={label && plain(label)}
      aria-current={isCurrent || undefined}
      data-action={isWaiting ? undefined : action}
      data-waiting={isWaiting ? '' : undefined}
      data-key={shortcut}
      data-repeats={repeats ? '' : undefined}
      aria-keyshortcuts={shortcut}
      disabled={disabled}
      onClick={({ detail }) => {
        if ((detail > 1 && !repeats) || (isWaiting && isOfRun({ detail }))) return;
        audio.play('press');
        onPress();
      }}
    >
      {children}
    </button>
  );
}
