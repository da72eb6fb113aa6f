import './look-up.css';
import { handText } from '../../../generated/text/hand.ts';
import type { CharacterId } from '../../core/characters.ts';
import { Character } from '../../ui/character.tsx';
import { Icon } from '../../ui/picture.tsx';

interface LookUpProps {
  readonly line: string;
  readonly face: CharacterId | undefined;
  readonly guess: boolean | null;
  readonly style: Readonly<Record<string, string>>;
}

/** Covers the cards, which stay where they are beneath it. */
export function LookUpCover({ line, face, guess, style }: LookUpProps) {
  const text = handText();
  return (
    <section class="look-up" style={style}>
      <h2>
        <svg viewBox="0 0 100 84" aria-hidden="true">
          <path d="M50 4L96 52H72V80H28V52H4Z" />
        </svg>
        {text.lookUp}
      </h2>
      <div class="looker">{face && <Character face={face} expression="thinking" />}</div>
      <div class="look-up-line" role="status">
        <p>{line}</p>
        {guess !== null && (
          <p class="own-guess">
            <Icon name="lock" />
            {text.guess.made({ isTrue: guess })}
          </p>
        )}
      </div>
    </section>
  );
}
