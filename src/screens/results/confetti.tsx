import { range } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';

const SCRAPS = 26;
const COLOURS = ['#ffc94d', '#ff7a9c', '#7fe0ff', '#9be7a8', '#fff7e8'];

/** It falls once and hangs where it stops, so that the page can rest. */
export function Confetti() {
  const random = seededRandom(7);
  return (
    <>
      {range(SCRAPS).map((index) => (
        <i
          key={index}
          style={{
            left: `${((index + random()) * 100) / SCRAPS}%`,
            top: `${14 + random() * 36}%`,
            rotate: `${random() * 180}deg`,
            background: COLOURS[index % COLOURS.length],
            '--fall': `${1400 + random() * 1400}ms`,
          }}
        />
      ))}
    </>
  );
}
