import './spotlight.css';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { tableText } from '../../../generated/text/page.ts';
import type { Rect } from '../../scene/geometry.ts';
import type { TableLayout } from '../../scene/layout.ts';
import { boxStyle } from '../../ui/control.tsx';

/** Where an element lies on the table once it has come to rest, whatever an animation is doing to it. */
function restingPlace(element: HTMLElement, table: Element): Rect {
  let [x, y] = [0, 0];
  for (let part: Element | null = element; part instanceof HTMLElement && part !== table; part = part.offsetParent) {
    x += part.offsetLeft;
    y += part.offsetTop;
  }
  return { x, y, width: element.offsetWidth, height: element.offsetHeight };
}

const ANSWER_MS = 2000;

interface SpotlightProps {
  readonly layout: TableLayout;
  /** The classes of what stays lit beside the thing to press. Null while the lesson asks for no move. */
  readonly about: readonly string[] | null;
}

/** Dims all of the table that a lesson's step does not need. A press that misses is told so, and a ring closes on the right place. */
export function Spotlight({ layout: { unit, horizon }, about }: SpotlightProps) {
  const veil = useRef<SVGSVGElement>(null);
  const [[target, ...others], setLit] = useState<readonly Rect[]>([]);
  const [misses, setMisses] = useState(0);
  const [hasJustMissed, setJustMissed] = useState(false);

  useEffect(() => {
    const timer = setTimeout(() => setJustMissed(false), ANSWER_MS);
    return () => clearTimeout(timer);
  }, [misses]);

  // After every render, since picking a card or raising a potion moves the pointer within a step.
  useLayoutEffect(() => {
    const table = veil.current?.parentElement;
    if (!table || !about) return undefined;
    const lit = ['[data-pointed]', '[aria-pressed="true"]', ...about.map((name) => `.${name}`)]
      .flatMap((selector) => [...table.querySelectorAll<HTMLElement>(selector)])
      .map((element) => restingPlace(element, table));
    setLit((before) => (JSON.stringify(before) === JSON.stringify(lit) ? before : lit));
    const onClick = ({ target }: Event) => {
      const isMiss = target instanceof Element && !target.closest('[data-offered], .any-time');
      setJustMissed(isMiss);
      if (isMiss) setMisses(misses + 1);
    };
    // On the way down, while what was pressed is still on offer.
    table.addEventListener('click', onClick, true);
    return () => table.removeEventListener('click', onClick, true);
  });

  const margin = 7 * unit;
  return (
    <>
      <svg class={`spotlight ${about ? 'on' : ''}`} ref={veil} aria-hidden="true">
        <mask id="spotlight">
          <g style={{ filter: `blur(${4 * unit}px)` }}>
            <rect x="-10%" y={horizon + margin} width="120%" height="100%" fill="#fff" />
            {[target, ...others].map(
              (rect, index) =>
                rect && (
                  <rect
                    key={index}
                    x={rect.x - margin}
                    y={rect.y - margin}
                    width={rect.width + 2 * margin}
                    height={rect.height + 2 * margin}
                    rx={2 * margin}
                  />
                ),
            )}
          </g>
        </mask>
        <rect width="100%" height="100%" mask="url(#spotlight)" />
      </svg>
      {about && target && (
        <i key={`${misses} ${target.x} ${target.y}`} class="spotlight-ring" style={boxStyle(target)} />
      )}
      {about && hasJustMissed && (
        <p class="wrong-press" style={{ top: `${horizon}px` }} role="alert">
          {tableText().wrongPress}
        </p>
      )}
    </>
  );
}
