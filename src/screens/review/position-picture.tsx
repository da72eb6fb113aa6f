import { useEffect, useRef } from 'preact/hooks';
import { type Context, CREAM, INK, write } from '../../art/brush.ts';
import { drawPieces } from '../../art/draw.ts';
import type { Pace } from '../../charts/pace.ts';
import type { Shown } from '../../charts/shown.ts';
import { itemAt } from '../../core/lists.ts';
import { store } from '../../core/store.ts';
import type { GameUi } from '../../games/game-ui.ts';
import { centreOf } from '../../scene/geometry.ts';
import type { Profile } from '../../ui/profiles.ts';

/** The smallest table on its side, which has the largest cards for its size. */
const [WIDTH, HEIGHT] = [640, 360];
const FRAME = store({ width: WIDTH, height: HEIGHT, ratio: 1, safe: { x: 0, y: 0, width: WIDTH, height: HEIGHT } });

/** The table's scores are not in its scene, so they are lettered onto the plates. */
function writeScores(context: Context, ui: GameUi, { view, desk }: Shown): void {
  ui.layOut(FRAME.get(), view.scores.length, desk, view).seats.forEach(({ plate }, seat) => {
    const { x, y } = centreOf(plate);
    write(context, String(itemAt(view.scores, seat)), x, y, { size: 30, colour: CREAM, outline: INK });
  });
}

interface PositionPictureProps {
  readonly ui: GameUi;
  readonly shown: Shown;
  readonly profiles: readonly Profile[];
  readonly pace: Pace;
  readonly label: string;
}

/** A still of the table, drawn from the pieces of the game's own scene. */
export function PositionPicture({ ui, shown, profiles, pace, label }: PositionPictureProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current;
    const context = element?.getContext('2d');
    if (!element || !context) return;
    const scale = (Math.max(1, element.clientWidth) * Math.max(2, devicePixelRatio)) / WIDTH;
    Object.assign(element, { width: WIDTH * scale, height: HEIGHT * scale });
    context.scale(scale, scale);
    const faces = profiles.map(({ face }) => face);
    drawPieces(context, ui.createScene({ faces, frame: FRAME, pace, reducesMotion: () => true }).stillOf(shown));
    writeScores(context, ui, shown);
  }, [shown.log.length, shown.desk, label]);
  return <canvas class="position" ref={canvas} width={WIDTH} height={HEIGHT} role="img" aria-label={label} />;
}
