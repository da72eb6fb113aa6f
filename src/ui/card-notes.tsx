import type { ComponentChildren } from 'preact';
import type { Art } from '../art/piece.ts';
import { Painted } from './picture.tsx';

/** A card with its name and what it does, for an explanation. */
export function CardNote({
  picture,
  name,
  children,
}: {
  picture: ComponentChildren;
  name: string;
  children?: ComponentChildren;
}) {
  return (
    <div class="card-note">
      {picture}
      <p>
        <b>{name}</b>
        {children && <span>{children}</span>}
      </p>
    </div>
  );
}

/** Cards in a row that wraps, for an explanation. */
export function CardStrip({ arts, label }: { arts: readonly Art[]; label: string }) {
  return (
    <>
      <p class="aside">{label}</p>
      <div class="card-strip">
        {arts.map((art, index) => (
          <Painted key={index} art={art} />
        ))}
      </div>
    </>
  );
}
