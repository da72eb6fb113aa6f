import { screenText } from '../../generated/text/page.ts';
import { loadPoster, type Poster, type PosterPainter } from '../art/poster.ts';
import { loadFonts, onFontChanged } from '../browser/fonts.ts';

const MOST_PIXELS_ACROSS = 2560;

/**
 * Keeps a poster painted on a canvas until `signal` aborts. One that moves plays its loop once, and again when the
 * pointer comes to it. Nothing runs between two acts, or after the loop.
 */
export async function showPoster(
  poster: Poster,
  canvas: HTMLCanvasElement,
  room: HTMLElement,
  reducesMotion: () => boolean,
  signal: AbortSignal,
): Promise<void> {
  await Promise.all([loadPoster(poster), loadFonts('page')]);
  const context = canvas.getContext('2d');
  if (!context || signal.aborted) return;
  let paint: PosterPainter | undefined;
  let seconds = 0;
  let isPlaying = false;

  const repaint = () => {
    const [own, kept] = [canvas.getBoundingClientRect(), room.getBoundingClientRect()];
    const { width, height } = own;
    if (width === 0 || height === 0) return;
    const ratio = Math.min(3, devicePixelRatio, Math.max(1, MOST_PIXELS_ACROSS / width));
    canvas.width = Math.round(width * ratio);
    canvas.height = Math.round(height * ratio);
    context.scale(canvas.width / width, canvas.height / height);
    const [top, bottom] = [kept.top - own.top, kept.bottom - own.top];
    paint = poster.painter({ width, height, top, bottom, shout: screenText().shout });
    paint(context, seconds);
    canvas.classList.add('ready');
  };
  const observer = new ResizeObserver(repaint);
  for (const element of [canvas, room]) observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
  signal.addEventListener('abort', onFontChanged(repaint));

  const isStopped = () => signal.aborted || reducesMotion();

  async function play(firstPause: number): Promise<void> {
    const { acts } = poster;
    if (!acts || isPlaying || isStopped()) return;
    isPlaying = true;
    for (let act = 1; act <= acts.count; act++) {
      const pause = act === 1 ? firstPause : acts.seconds - acts.settlingSeconds;
      await new Promise((resolve) => setTimeout(resolve, pause * 1000));
      const start = performance.now();
      for (let passed = 0; passed < acts.settlingSeconds && !isStopped(); ) {
        await new Promise(requestAnimationFrame);
        passed = Math.min(acts.settlingSeconds, (performance.now() - start) / 1000);
        seconds = act * acts.seconds + passed;
        if (context) paint?.(context, seconds);
      }
    }
    isPlaying = false;
  }

  room.addEventListener('pointerenter', ({ pointerType }) => pointerType === 'mouse' && play(0), { signal });
  // Each at a time of its own, so that two posters do not move in step.
  play(2 + Math.random());
}
