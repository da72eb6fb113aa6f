import { useCallback, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { progressText } from '../../../generated/text/screens.ts';
import { stillPoster } from '../../art/poster.ts';
import { type JourneyTable, type SideTable, starsOf, WIN } from '../../core/journey.ts';
import { itemAt } from '../../core/lists.ts';
import type { GameId } from '../../core/rules.ts';
import { PAGES } from '../../games/pages.ts';
import type { Point } from '../../scene/geometry.ts';
import type { Star } from '../../storage/journey.ts';
import { Head } from '../../ui/character.tsx';
import { Icon } from '../../ui/picture.tsx';
import { PosterCanvas } from '../poster.tsx';
import { layOutMap } from './map-plan.ts';

interface JourneyMapProps {
  readonly game: GameId;
  readonly places: readonly string[];
  readonly stars: readonly Star[];
  readonly lastOpen: number;
  /** Those that are open. */
  readonly sideTables: readonly (SideTable & { readonly number: number })[];
  readonly chosen: number;
  readonly onChoose: (number: number) => void;
}

function useSize() {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return { element, width: size.width, height: size.height };
}

export function JourneyMap({ game, places, stars, lastOpen, sideTables, chosen, onChoose }: JourneyMapProps) {
  const text = progressText().journey;
  const tables = PAGES[game].journey;
  const { element, width, height } = useSize();
  const forks = sideTables.map(({ after }) => after - 1);
  const { stops, sideStops, stopSize } = useMemo(
    () => layOutMap(width, height, tables.length, forks),
    [width, height, forks.length],
  );
  const loadPoster = useCallback(async () => {
    const { pictures, map } = await PAGES[game].journeyArt();
    return stillPoster(pictures, (size) => map(layOutMap(size.width, size.height, tables.length, forks)));
  }, [game, forks.length]);

  function stop(table: JourneyTable, number: number, { x, y }: Point) {
    const place = itemAt(places, number - 1);
    const earned = stars.filter((star) => star.table === number);
    const isWon = earned.some(({ name }) => name === WIN);
    const isSide = number > tables.length;
    const isLocked = !isSide && number > lastOpen;
    const label = isLocked ? text.lockedStop : isSide ? text.sideStop : text.stop;
    return (
      <button
        key={number}
        type="button"
        class={`stop ${isSide ? 'side-stop' : ''} ${isLocked ? 'locked' : isWon ? 'won' : ''}`}
        style={{ left: `${x}px`, top: `${y}px` }}
        aria-label={label({ number, place, stars: earned.length })}
        aria-pressed={number === chosen}
        data-table={number}
        data-stars={earned.length}
        onClick={() => onChoose(number)}
      >
        <span class="disc">
          <Head face={table.host} expression={isWon ? 'glad' : isLocked ? 'calm' : 'sly'} />
        </span>
        {!isSide && <b>{number}</b>}
        {!isLocked && (
          <span class="stop-stars">
            {starsOf(table).map((name, index) => (
              <span key={name} class={index < earned.length ? 'star earned' : 'star'}>
                <Icon name="star" />
              </span>
            ))}
          </span>
        )}
      </button>
    );
  }

  return (
    <div class="journey-map" ref={element} style={{ '--full-stop': `${stopSize}px` }}>
      <PosterCanvas load={loadPoster} />
      {width > 0 && tables.map((table, index) => stop(table, index + 1, itemAt(stops, index)))}
      {width > 0 && sideTables.map((table, index) => stop(table, table.number, itemAt(sideStops, index)))}
    </div>
  );
}
