import './online.css';
import type { ComponentChildren } from 'preact';
import { commonText } from '../../../generated/text/page.ts';
import type { GameId } from '../../core/rules.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/picture.tsx';

interface OnlineSheetProps {
  readonly class: string;
  readonly game?: GameId;
  readonly title: string;
  readonly closeLabel?: string;
  readonly onClose: () => void;
  readonly footer?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function OnlineSheet({
  class: className,
  game,
  title,
  closeLabel,
  onClose,
  footer,
  children,
}: OnlineSheetProps) {
  return (
    <div class={`screen centred ${className} theme-${game}`}>
      <div class="sheet">
        <header>
          <h1>{title}</h1>
          <Button class="round" label={closeLabel ?? commonText().back} action="menu" onPress={onClose}>
            <Icon name="close" />
          </Button>
        </header>
        <div class="sheet-body">{children}</div>
        {footer && <footer>{footer}</footer>}
      </div>
    </div>
  );
}
