import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Poster } from '../art/poster.ts';
import { language } from '../text/language.ts';
import { useWatch } from '../ui/hooks.ts';
import { useStorage } from '../ui/storage.ts';

interface PosterCanvasProps {
  /** Must keep its identity from one render to the next. */
  readonly load: () => Promise<Poster>;
  /** The element whose box is kept free for the cast. Without one, that is the whole canvas. */
  readonly room?: RefObject<HTMLElement | null>;
}

/** A picture that fills its parent. It is painted once its art arrives; the page works without it. */
export function PosterCanvas({ load, room }: PosterCanvasProps) {
  const { settings } = useStorage();
  const canvas = useRef<HTMLCanvasElement>(null);
  const tag = useWatch(language);
  useEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const shown = new AbortController();
    Promise.all([load(), import('./show-poster.ts')])
      .then(([poster, { showPoster }]) =>
        showPoster(poster, element, room?.current ?? element, () => settings.reducesMotion(), shown.signal),
      )
      .catch(() => {});
    return () => shown.abort();
  }, [load, tag]);
  return <canvas class="poster" ref={canvas} />;
}
