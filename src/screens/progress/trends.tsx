import { tableText } from '../../../generated/text/page.ts';
import { progressText } from '../../../generated/text/screens.ts';
import { totalOf } from '../../app/progress/trophies.ts';
import { sum } from '../../core/lists.ts';
import type { Rate } from '../../games/progress.ts';
import type { Result } from '../../storage/statistics.ts';
import { percent } from '../../text/language.ts';
import { Figure } from './figure.tsx';

/** A figure for the last few matches is set beside that for all the earlier ones. */
const RECENT = 10;
const CHARTED = 40;
/** The line is the mean of this many matches, since one match says little. */
const SMOOTHED = 5;
const CHART = { width: 300, height: 96, left: 26, edge: 6 };

/** The latest results and the earlier ones, in halves until there are enough. */
function split<Item>(items: readonly Item[]): [recent: Item[], earlier: Item[]] {
  const start = items.length < 4 ? 0 : Math.max(items.length - RECENT, Math.floor(items.length / 2));
  return [items.slice(start), items.slice(0, start)];
}

const mean = (numbers: readonly number[]) => sum(numbers) / numbers.length;

/** Nothing, until there has been an occasion for it. */
export function RateTrend({ label, rate, results }: { label: string; rate: Rate; results: readonly Result[] }) {
  const text = progressText().statistics;
  const [recent, earlier] = split(results.filter(({ figures }) => figures?.[rate.whole]));
  if (recent.length === 0 || totalOf(results, rate.part) === 0) return null;
  const share = (some: readonly Result[]) => percent(totalOf(some, rate.part) / totalOf(some, rate.whole));
  const counts = text.outOf({ part: totalOf(recent, rate.part), whole: totalOf(recent, rate.whole) });
  return (
    <Figure
      label={label}
      value={share(recent)}
      notes={[counts, earlier.length > 0 && text.before({ value: share(earlier) })]}
    />
  );
}

function AccuracyChart({ points }: { points: readonly { accuracy: number; hinted?: boolean }[] }) {
  const { width, height, left, edge } = CHART;
  const values = points.map(({ accuracy }) => accuracy);
  const floor = Math.min(50, Math.floor(Math.min(...values) / 10) * 10);
  const x = (index: number) => left + edge + (index / (points.length - 1)) * (width - left - 2 * edge);
  const y = (value: number) => edge + ((100 - value) / (100 - floor)) * (height - 2 * edge);
  const smoothed = values.map((_, index) => mean(values.slice(Math.max(0, index + 1 - SMOOTHED), index + 1)));
  const label = progressText().statistics.accuracies({ values: values.join(tableText().comma) });
  return (
    <svg class="accuracy-chart" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label}>
      {[floor, (floor + 100) / 2, 100].map((value) => (
        <g key={value}>
          <path d={`M${left} ${y(value)}H${width}`} />
          <text x={left - 4} y={y(value) + 4}>
            {value}
          </text>
        </g>
      ))}
      <polyline points={smoothed.map((value, index) => `${x(index)},${y(value)}`).join(' ')} />
      {points.map(({ accuracy, hinted }, index) => (
        <circle key={x(index)} class={hinted ? 'hinted' : ''} cx={x(index)} cy={y(accuracy)} r={3} />
      ))}
    </svg>
  );
}

/** Matches with hints are in the chart, but in the mean only while there is no other. */
export function AccuracyTrend({ results }: { results: readonly Result[] }) {
  const { statistics: text, withHints } = progressText();
  const points = results.flatMap(({ accuracy, hinted, seen }) =>
    typeof accuracy === 'number' && !seen ? [{ accuracy, hinted }] : [],
  );
  if (points.length === 0) return null;
  const unaided = points.filter(({ hinted }) => !hinted);
  const [recent, earlier] = split((unaided.length > 0 ? unaided : points).map(({ accuracy }) => accuracy));
  const rounded = (values: readonly number[]) => String(Math.round(mean(values)));
  const notes = [
    text.recent({ matches: recent.length }),
    unaided.length === 0 && withHints,
    earlier.length > 0 && text.before({ value: rounded(earlier) }),
  ];
  const charted = points.slice(-CHARTED);
  return (
    <>
      <Figure label={text.accuracy} value={rounded(recent)} notes={notes} />
      {charted.length > 1 && <AccuracyChart points={charted} />}
      {charted.length > 1 && charted.some(({ hinted }) => hinted) && <p class="aside">{text.hollow}</p>}
    </>
  );
}
