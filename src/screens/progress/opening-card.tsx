import './opening-card.css';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TableLayout } from '../../scene/layout.ts';
import { boxStyle } from '../../ui/control.tsx';
import { Icon } from '../../ui/picture.tsx';
import { noteNewControls } from '../../ui/tap-guard.ts';
import { openingPlace } from './opening-place.ts';

interface OpeningCardProps {
  readonly layout: TableLayout;
  readonly milliseconds: number;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** Lies over a table that has just opened, for so long or until the first press. */
export function OpeningCard({ layout, milliseconds, class: className, children }: OpeningCardProps) {
  const [isUp, setUp] = useState(true);
  useEffect(() => {
    const listening = new AbortController();
    const takeDown = () => setUp(false);
    const timer = setTimeout(takeDown, milliseconds);
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, takeDown, { signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, []);
  return (
    isUp && (
      <div class="opening-goals" style={boxStyle(openingPlace(layout))} role="status">
        {/* The tap that closes it must not press a claim beneath. */}
        <div class={className} onPointerDown={noteNewControls}>
          {children}
          <Icon name="close" />
        </div>
      </div>
    )
  );
}
