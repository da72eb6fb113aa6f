import './styles/character.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Expression } from '../art/cast/expressions.ts';
import type { CharacterId } from '../core/characters.ts';

interface CharacterProps {
  readonly face: CharacterId;
  readonly expression?: Expression;
  readonly class?: string;
}

/** Decoration, sized by its CSS width. The rig and the drawing load when it first shows. */
function Drawn({ kind, face, expression = 'calm', class: className = '' }: CharacterProps & { kind: 'head' | 'body' }) {
  const holder = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    let isWanted = true;
    import('../art/cast/portrait.ts')
      .then(({ portraitOf }) => portraitOf(kind, face, expression, holder.current?.offsetWidth ?? 0))
      .then((canvas) => isWanted && holder.current?.replaceChildren(canvas))
      // The name beside it says who this is, so a drawing that cannot be fetched is only left out.
      .catch(() => {});
    return () => {
      isWanted = false;
    };
  }, [face, expression]);
  return <span class={`drawn-${kind} ${className}`} data-face={face} aria-hidden="true" ref={holder} />;
}

export const Head = (props: CharacterProps) => <Drawn kind="head" {...props} />;

/** A character to the waist, cut flat at the bottom. */
export const Character = (props: CharacterProps) => <Drawn kind="body" {...props} />;
