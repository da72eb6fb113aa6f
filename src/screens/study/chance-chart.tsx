import type { Review } from '../../app/review-match.ts';
import { itemAt } from '../../core/lists.ts';
import type { Seat } from '../../core/rules.ts';
import { percent } from '../../text/catalogue.ts';
import { studyText } from '../../text/en/study.ts';
import { Name } from '../../ui/name.tsx';
import type { Profile } from '../../ui/profiles.ts';

const PLOT = { left: 36, top: 10, width: 352, height: 120 };
const MARKER_RADIUS = 8;

/** Each rival's line has a dash of its own too, so colour is never the only difference. */
const RIVAL_LINES = [
  { stroke: '#7fd4ff', 'stroke-dasharray': '6 3' },
  { stroke: '#ff9ccb', 'stroke-dasharray': '1.5 3' },
  { stroke: '#8fe8a6', 'stroke-dasharray': '9 3 2 3' },
  { stroke: '#d0b3ff', 'stroke-dasharray': '3 3' },
  { stroke: '#ffffff', 'stroke-dasharray': '12 5' },
];
const OWN_LINE = { stroke: '#ffc94d', 'stroke-width': 3 };

export function ChanceChart({
  review,
  profiles,
  seat: own,
}: {
  review: Review;
  profiles: readonly Profile[];
  seat: Seat;
}) {
  const text = studyText().review;
  const { chances, keyMoments } = review;
  const x = (moveCount: number) => PLOT.left + (PLOT.width * moveCount) / Math.max(1, chances.length - 1);
  const y = (chance: number) => PLOT.top + PLOT.height * (1 - chance);
  const seriesOf = (seat: Seat) => chances.map((shares) => itemAt(shares, seat));
  const lineOf = (seat: Seat) => (seat === own ? OWN_LINE : itemAt(RIVAL_LINES, seat < own ? seat : seat - 1));
  const summaries = profiles.map(({ name }, seat) => {
    const beforeEnd = seriesOf(seat).slice(0, -1);
    return text.chartSummary(name, Math.min(...beforeEnd), Math.max(...beforeEnd));
  });
  // A marker that would cover the one before it moves over.
  const markerX = (index: number): number =>
    Math.max(x(itemAt(keyMoments, index).moveCount), index > 0 ? markerX(index - 1) + 2 * MARKER_RADIUS : 0);
  const ownLast = [...profiles.keys()].sort((first, second) => Number(first === own) - Number(second === own));
  return (
    <figure class="chances">
      <figcaption>{text.chances}</figcaption>
      <svg viewBox="0 0 400 140" role="img" aria-label={summaries.join(' ')}>
        {[0, 0.5, 1].map((chance) => (
          <g key={chance}>
            <path d={`M${PLOT.left} ${y(chance)}h${PLOT.width}`} stroke="#ffffff30" stroke-width={1} />
            <text x={PLOT.left - 4} y={y(chance) + 4} text-anchor="end">
              {percent(chance)}
            </text>
          </g>
        ))}
        {ownLast.map((seat) => (
          <polyline
            key={seat}
            {...lineOf(seat)}
            points={seriesOf(seat)
              .map((chance, moveCount) => `${x(moveCount)},${y(chance)}`)
              .join(' ')}
          />
        ))}
        {keyMoments.map(({ moveCount }, index) => (
          <g
            key={moveCount}
            class="marker"
            transform={`translate(${markerX(index)} ${y(itemAt(seriesOf(own), moveCount))})`}
          >
            <circle r={MARKER_RADIUS} />
            <text y={4} text-anchor="middle">
              {index + 1}
            </text>
          </g>
        ))}
      </svg>
      <ul class="legend" aria-hidden="true">
        {profiles.map((profile, seat) => (
          <li key={seat}>
            <svg viewBox="0 0 26 6" aria-hidden="true">
              <path d="M0 3h26" {...lineOf(seat)} />
            </svg>
            <Name profile={profile} />
          </li>
        ))}
      </ul>
    </figure>
  );
}
