import { useLayoutEffect, useRef } from 'preact/hooks';
import { language } from '../text/language.ts';

const SHARES = [0.93, 0.86, 0.8, 0.74, 0.68];
/** In pixels: the room to leave beside the words, and how far letters may reach beyond their lines. */
const [MARGIN, REACH] = [8, 3];

function shrinkToFit(words: HTMLElement): void {
  words.style.fontSize = '';
  // The layouts were drawn round the English, so it is spared the measuring.
  const place = language.get() === 'en' ? null : words.offsetParent;
  if (!place) return;
  for (const share of SHARES) {
    const [width, height] = [words.scrollWidth + MARGIN, words.scrollHeight - REACH];
    if (width <= place.clientWidth && height <= Math.min(words.clientHeight, place.clientHeight)) return;
    words.style.fontSize = `max(11px, ${share}em)`;
  }
}

/** Words that are set smaller, down to 11 px, if they would be cut, or outgrow the positioned box that they are in. */
export function Fitted({ children }: { children: string }) {
  const words = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const fit = () => words.current && shrinkToFit(words.current);
    fit();
    if (document.fonts.status === 'loading') document.fonts.ready.then(fit);
  }, [children, innerWidth, innerHeight]);
  return <span ref={words}>{children}</span>;
}
