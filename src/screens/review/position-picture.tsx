import { useEffect, useRef } from 'preact/hooks';
import { type Context, CREAM, INK, write } from '../../art/brush.ts';
import { drawPieces } from '../../art/draw.ts';
import type { Pace } from '../../charts/pace.ts';
import type { Shown } from '../../charts/shown.ts';
import { itemAt } from '../../core/lists.ts';
import { store } from '../../core/store.ts';
import { centreOf } from '../../scene/geometry.ts';
import type { Subject } from './subject.ts';

/** The smallest table on its side, which has the largest cards for its size. */
const [WIDTH, HEIGHT] = [640, 360];
const FRAME = store({ width: WIDTH, height: HEIGHT, ratio: 1, safe: { x: 0, y: 0, width: WIDTH, height: HEIGHT } });

interface PositionPictureProps {
  readonly subject: Subject;
  readonly shown: Shown;
  readonly pace: Pace;
  readonly label: string;
}

function paint(context: Context, { subject, shown, pace }: PositionPictureProps): void {
  const { loaded, advisor } = subject;
  const { view, desk } = shown;
  const faces = subject.profiles().map(({ face }) => face);
  const scene = loaded.ui.createScene({
    faces,
    backdrop: loaded.backdrop,
    frame: FRAME,
    pace,
    reducesMotion: () => true,
    hasBanter: () => false,
  });
  const layout = loaded.ui.layOut(FRAME.get(), faces.length, desk, view);
  drawPieces(context, [...scene.stillOf(shown), ...(advisor.overlayOf?.(view, layout) ?? [])]);
  layout.seats.forEach(({ plate }, seat) => {
    const { x, y } = centreOf(plate);
    write(context, String(itemAt(view.scores, seat)), x, y, { size: 30, colour: CREAM, outline: INK });
  });
}

/** A still of the table, drawn from the pieces of the game's own scene, with the scores lettered onto the plates. */
export function PositionPicture(props: PositionPictureProps) {
  const { shown, label } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current;
    const context = element?.getContext('2d');
    if (!element || !context) return;
    const scale = (Math.max(1, element.clientWidth) * Math.max(2, devicePixelRatio)) / WIDTH;
    Object.assign(element, { width: WIDTH * scale, height: HEIGHT * scale });
    context.scale(scale, scale);
    paint(context, props);
  }, [shown.log.length, shown.desk, label]);
  return <canvas class="position" ref={canvas} width={WIDTH} height={HEIGHT} role="img" aria-label={label} />;
}
