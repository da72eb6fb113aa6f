import './styles/lesson-card.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Art, bake } from '../art/piece.ts';

/** The width to ask a painter for. It is painted at twice that, and then shown at any size. */
export const ART_WIDTH = 160;

/** Art that is as wide as its CSS says. Its pictures must have loaded. */
export function FittedArt({ art, class: className = '' }: { art: Art; class?: string }) {
  const holder = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(bake(art, 2)), [art.key]);
  const style = { aspectRatio: `${art.width} / ${art.height}`, '--bled': 1 + (2 * (art.bleed ?? 0)) / art.width };
  return <span class={`fitted-art ${className}`} style={style} aria-hidden="true" ref={holder} />;
}

interface TurningCardProps {
  readonly back: Art;
  /** The card turns over when it gets one. */
  readonly face?: Art | undefined;
}

export function TurningCard({ back, face }: TurningCardProps) {
  return (
    <span class={`turning-card ${face ? 'face-up' : 'face-down'}`}>
      <FittedArt art={back} />
      {face && <FittedArt art={face} />}
    </span>
  );
}
