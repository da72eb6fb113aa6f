import './set.css';
import type { ComponentChildren } from 'preact';
import { useCallback, useRef } from 'preact/hooks';
import type { Expression } from '../../art/cast/expressions.ts';
import type { CharacterId } from '../../core/characters.ts';
import { range } from '../../core/lists.ts';
import { GAME_IDS, type GameId } from '../../core/rules.ts';
import { PAGES } from '../../games/pages.ts';
import { Character } from '../../ui/character.tsx';
import { Icon } from '../../ui/picture.tsx';
import { PosterCanvas } from '../poster.tsx';

// The parts that the stage's screens are built from.

/** A game's scenery and its empty table, under a 16:9 frame. The table's edge is at `--horizon`. */
export function StageSet({ game = GAME_IDS[0], children }: { game?: GameId; children: ComponentChildren }) {
  const sky = useRef<HTMLDivElement>(null);
  const loadPlace = useCallback(async () => (await PAGES[game].poster()).empty, [game]);
  return (
    <div class={`stage-set theme-${game}`}>
      <PosterCanvas load={loadPlace} room={sky} />
      <div class="stage-frame">
        <div class="stage-sky" ref={sky} />
        {children}
      </div>
    </div>
  );
}

/** Someone at the rim, or with no face an empty chair. */
export interface RimSeat {
  readonly key: string | number;
  readonly face?: CharacterId;
  readonly expression?: Expression;
  readonly class?: string;
  readonly plate: ComponentChildren;
}

/** How far the table's edge has dropped at that share of the frame's width, as a share of its whole sag. */
const dropAt = (share: number) => (2 * share - 1) ** 2;

const EDGE_POINTS = 16;
const EDGE = range(EDGE_POINTS + 1).map((point) => {
  const share = point / EDGE_POINTS;
  return `${100 * share}% calc(100% - ${1 - dropAt(share)} * var(--sag))`;
});
const BEYOND_TABLE = `polygon(0 -100%, ${EDGE.join()}, 100% -100%)`;
/** The share of the frame's width that one seat takes. Six fill its safe area. */
const SEAT_WIDTH = 0.15;

/** A row of characters who come up from behind the table's edge, each over a plate. */
export function Rim({ seats }: { seats: readonly RimSeat[] }) {
  const placeOf = (index: number) => {
    const share = 0.5 + (index - (seats.length - 1) / 2) * SEAT_WIDTH;
    return { left: `${100 * share}%`, '--drop': dropAt(share) };
  };
  return (
    <>
      <div class="stage-sitters" style={{ clipPath: BEYOND_TABLE }} aria-hidden="true">
        {seats.map(({ key, face, expression, class: className }, index) => (
          <span key={key} class={className} style={placeOf(index)}>
            {face ? <Character face={face} expression={expression} /> : <span class="stage-chair" />}
          </span>
        ))}
      </div>
      <ol class="stage-plates" aria-live="polite">
        {seats.map(({ key, plate, class: className }, index) => (
          <li key={key} class={className} style={placeOf(index)}>
            {plate}
          </li>
        ))}
      </ol>
    </>
  );
}

/** A line of more characters is set smaller. */
const SHORT_LINE = 64;

/** The one line at the foot, which says who must press what. */
export function StageLine({ children }: { children: ComponentChildren }) {
  const isLong = typeof children === 'string' && children.length > SHORT_LINE;
  return (
    <p class={`stage-line outlined ${isLong ? 'long' : ''}`} role="status">
      <Icon name="phone" />
      <span>{children}</span>
    </p>
  );
}
