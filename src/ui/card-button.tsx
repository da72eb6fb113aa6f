import './styles/card-button.css';
import type { ComponentChildren, ComponentProps } from 'preact';
import { Button } from './button.tsx';

interface CardButtonProps extends Pick<ComponentProps<typeof Button>, 'action' | 'disabled' | 'onPress'> {
  /** A `Character` or an `Icon`. */
  readonly picture: ComponentChildren;
  readonly title: string;
  readonly note: string;
  readonly isMain?: boolean;
}

/** A choice as a playing card. Put them in a `.card-buttons`, which lays them out and gives each its colour. */
export function CardButton({ picture, title, note, isMain, ...button }: CardButtonProps) {
  return (
    <Button class={`button card-button ${isMain ? 'primary' : ''}`} leads={isMain} {...button}>
      <span class="card-picture">{picture}</span>
      <span>
        <b>{title}</b> <small>{note}</small>
      </span>
    </Button>
  );
}
