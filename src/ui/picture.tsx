import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PictureName } from '../art/picture-names.ts';
import { pictureUrl } from '../art/pictures.ts';
import { type Art, bake } from '../art/piece.ts';

/** Decoration: the words beside it say the same. */
export function Picture({ name, class: className = '' }: { name: PictureName; class?: string }) {
  return <img class={`picture ${className}`} src={pictureUrl(name)} alt="" draggable={false} />;
}

/** A card or a token in the DOM, by the painter that the table uses. Its pictures must have loaded. */
export function Painted({ art }: { art: Art }) {
  const holder = useRef<HTMLSpanElement>(null);
  const bleed = art.bleed ?? 0;
  // Art with the same key and size looks the same.
  useLayoutEffect(() => {
    const canvas = bake(art, Math.max(2, devicePixelRatio));
    canvas.style.cssText = `width:${art.width + 2 * bleed}px;height:${art.height + 2 * bleed}px;margin:${-bleed}px`;
    holder.current?.replaceChildren(canvas);
  }, [art.key, art.width]);
  return (
    <span
      class="painted"
      aria-hidden="true"
      style={{ width: `${art.width}px`, height: `${art.height}px` }}
      ref={holder}
    />
  );
}

const ICONS = {
  pause: 'M8.5 5v14M15.5 5v14',
  log: 'M5 6h14M5 12h14M5 18h9',
  close: 'M6 6l12 12M18 6L6 18',
  play: 'M8 5l11 7-11 7z',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  more: 'M4 12a1 1 0 1 0 0-.1M11 12a1 1 0 1 0 0-.1M18 12a1 1 0 1 0 0-.1',
  up: 'M6 15l6-6 6 6',
  settings: 'M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5',
  sound: 'M4 10v4h3l5 4V6l-5 4zM16 9q2.5 3 0 6M19 6.5q4 5.5 0 11',
  muted: 'M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5',
  cards: 'M3 8l7-2.5 4 13-7 2.5zM14 4l7 1.5-3 13',
  hint: 'M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  chart: 'M5 20v-7M12 20V5M19 20V9',
  previous: 'M17 6l-8 6 8 6zM6 6v12',
  next: 'M7 6l8 6-8 6zM18 6v12',
  share: 'M12 15V4M8 7.5L12 3.5l4 4M5 12v8h14v-8',
  map: 'M3 6.5L9 4l6 2.5L21 4v13.5L15 20l-6-2.5L3 20zM9 4v13.5M15 6.5V20',
  friends: 'M9 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6M3 20a6 5.5 0 0 1 12 0M16 5.5a3 3 0 0 1 0 5.5M18 15q3 1.5 3 5',
  calendar: 'M4 6h16v14H4zM4 11h16M8 3v4M16 3v4',
  puzzle: 'M4 8h4.5a2.7 2.7 0 1 1 3 0H16v4.5a2.7 2.7 0 1 1 0 3V20H4z',
  eye: 'M2 12q10-13 20 0q-10 13-20 0zM12 12v.1M12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4',
  search: 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L21 21',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  hide: 'M3 9q9 10 18 0M6.5 12.5l-2 3M12 14v3.5M17.5 12.5l2 3',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  again: 'M19.5 13a7.5 7.5 0 1 1-2.2-6.3L19.5 9M19.5 4v5h-5',
  download: 'M12 4v11M8 11.5l4 4 4-4M5 20h14',
  home: 'M4 11.5L12 4l8 7.5M6 10v10h12V10',
  phones: 'M2 7.5l7-1.5 2.5 13-7 1.5zM15 4l7 1.5-2.5 13-7-1.5zM7.5 17v.1M16.5 15v.1',
  screen: 'M2 4.5h20v12H2zM8 20.5h8M12 16.5v4',
  phone: 'M7 2.5h10v19H7zM12 18v.1',
  pass: 'M8.5 6h7v12h-7zM12 15v.1M5 17.5Q.5 12 5 6.5M2.5 6H5.5v3M19 6.5q4.5 5.5 0 11M21.5 18h-3v-3',
  globe: 'M12 3a9 9 0 1 0 .01 0M12 3q-8 9 0 18q8-9 0-18M3 12h18',
  pencil: 'M4 20l1-5L16 4l4 4L9 19z',
  smile: 'M12 3a9 9 0 1 0 .01 0M8.5 14q3.5 4 7 0M9 9.5v.5M15 9.5v.5',
  crown: 'M5 19L3 7l5.5 4.5L12 5l3.5 6.5L21 7l-2 12z',
  flag: 'M6 21V4l13 4.5L6 13',
  keyboard: 'M2 6h20v12H2zM7 10v.1M12 10v.1M17 10v.1M8 14.5h8',
  tick: 'M5 13l5 5 9-11',
  star: 'M12 3l2.7 6 6.3.7-4.7 4.3 1.3 6.4-5.6-3.2-5.6 3.2 1.3-6.4L3 9.7 9.3 9z',
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
