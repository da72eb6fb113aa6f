import './styles/card-button.css';
import type { ComponentProps } from 'preact';
import type { Expression } from '../art/cast/expressions.ts';
import type { CharacterId } from '../core/characters.ts';
import { Button } from './button.tsx';
import { Character } from './character.tsx';

interface CardButtonProps extends Pick<ComponentProps<typeof Button>, 'action' | 'disabled' | 'onPress'> {
  readonly faces: readonly CharacterId[];
  readonly expression?: Expression;
  readonly title: string;
  readonly note: string;
  readonly isMain?: boolean;
}

/** A choice as a playing card. Put them in a `.card-buttons`, which lays them out and gives each its colour. */
export function CardButton({ faces, expression = 'glad', title, note, isMain, ...button }: CardButtonProps) {
  return (
    <Button class={`button card-button ${isMain ? 'primary' : ''}`} leads={isMain} {...button}>
      <span class="card-picture">
        {faces.map((face) => (
          <Character key={face} face={face} expression={expression} />
        ))}
      </span>
      <span>
        <b>{title}</b> <small>{note}</small>
      </span>
    </Button>
  );
}
