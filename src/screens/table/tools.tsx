import './tools.css';
import type { ComponentChildren } from 'preact';
import { tableText } from '../../../generated/text/page.ts';
import type { TableLayout } from '../../scene/layout.ts';
import { Button } from '../../ui/button.tsx';
import { boxStyle } from '../../ui/control.tsx';
import { usePanels } from '../../ui/panels.ts';
import { Icon } from '../../ui/picture.tsx';

interface ToolsProps {
  readonly layout: TableLayout;
  readonly onHint: (() => void) | undefined;
  /** Only while a lifted curtain shows someone's secrets. */
  readonly onCover?: (() => void) | undefined;
  readonly onSkipLesson?: (() => void) | undefined;
  /** False at a table that does not allow them. */
  readonly hasHints?: boolean;
  /** One more tool, ahead of the rest. */
  readonly children?: ComponentChildren;
}

export function Tools({ layout, onHint, onCover, onSkipLesson, hasHints = true, children }: ToolsProps) {
  const { openPanel } = usePanels();
  const text = tableText();
  return (
    <div class="tools any-time" style={boxStyle(layout.tools)}>
      {children}
      {onCover && (
        <Button class="round" action="cover" shortcut="X" label={text.cover} onPress={onCover}>
          <Icon name="hide" />
        </Button>
      )}
      {onSkipLesson ? (
        <Button class="button skip-lesson" action="skip-lesson" onPress={onSkipLesson}>
          <span>{text.skipLesson}</span>
        </Button>
      ) : (
        <>
          {hasHints && (
            <Button
              class="round"
              action="hint"
              shortcut="H"
              label={text.hint}
              disabled={!onHint}
              onPress={() => onHint?.()}
            >
              <Icon name="hint" />
            </Button>
          )}
          <Button class="round" action="log" shortcut="L" label={text.log} onPress={() => openPanel('log')}>
            <Icon name="log" />
          </Button>
        </>
      )}
      <Button class="round" action="pause" shortcut="Escape" label={text.pause} onPress={() => openPanel('pause')}>
        <Icon name="pause" />
      </Button>
    </div>
  );
}
