import { useCallback, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { progressText } from '../../../generated/text/screens.ts';
import { stillPoster } from '../../art/poster.ts';
import { STARS_A_TABLE, WIN } from '../../core/journey.ts';
import { itemAt, range } from '../../core/lists.ts';
import type { GameId } from '../../core/rules.ts';
import { PAGES } from '../../games/pages.ts';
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

export function JourneyMap({ game, places, stars, lastOpen, chosen, onChoose }: JourneyMapProps) {
  const text = progressText().journey;
  const tables = PAGES[game].journey;
  const { element, width, height } = useSize();
  const { stops, stopSize } = useMemo(() => layOutMap(width, height, tables.length), [width, height]);
  const loadPoster = useCallback(async () => {
    const { pictures, map } = await PAGES[game].journeyArt();
    return stillPoster(pictures, (size) => map(layOutMap(size.width, size.height, tables.length)));
  }, [game]);
  return (
    <div class="journey-map" ref={element} style={{ '--stop': `${stopSize}px` }}>
      <PosterCanvas load={loadPoster} />
      {width > 0 &&
        tables.map(({ host }, index) => {
          const [number, place, { x, y }] = [index + 1, itemAt(places, index), itemAt(stops, index)];
          const earned = stars.filter(({ table }) => table === number);
          const isWon = earned.some(({ name }) => name === WIN);
          const isLocked = number > lastOpen;
          return (
            <button
              key={number}
              type="button"
              class={`stop ${isLocked ? 'locked' : isWon ? 'won' : ''}`}
              style={{ left: `${x}px`, top: `${y}px` }}
              aria-label={
                isLocked ? text.lockedStop({ number, place }) : text.stop({ number, place, stars: earned.length })
              }
              aria-pressed={number === chosen}
              data-table={number}
              data-stars={earned.length}
              onClick={() => onChoose(number)}
            >
              <span class="disc">
                <Head face={host} expression={isWon ? 'glad' : isLocked ? 'calm' : 'sly'} />
              </span>
              <b>{number}</b>
              {!isLocked && (
                <span class="stop-stars">
                  {range(STARS_A_TABLE).map((star) => (
                    <span key={star} class={star < earned.length ? 'star earned' : 'star'}>
                      <Icon name="star" />
                    </span>
                  ))}
                </span>
              )}
            </button>
          );
        })}
    </div>
  );
}
