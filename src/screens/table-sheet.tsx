import './table-sheet.css';
import type { ComponentChildren } from 'preact';
import { useCallback } from 'preact/hooks';
import { commonText } from '../../generated/text/page.ts';
import type { Expression } from '../art/cast/expressions.ts';
import type { CharacterId } from '../core/characters.ts';
import { GAME_IDS, type GameId } from '../core/rules.ts';
import { PAGES } from '../games/pages.ts';
import { Button } from '../ui/button.tsx';
import { Character } from '../ui/character.tsx';
import { Icon } from '../ui/picture.tsx';
import { LanguageButton } from './language-button.tsx';
import { PosterCanvas } from './poster.tsx';

/** Someone at the rim, or with no face an empty chair. */
export interface Sitter {
  readonly face?: CharacterId;
  readonly expression?: Expression;
}

interface TableSheetProps {
  readonly class: string;
  readonly game?: GameId;
  readonly title: string;
  readonly sitters?: readonly Sitter[];
  /** For a screen to which a link leads, past the menu. */
  readonly offersLanguage?: boolean;
  readonly closeLabel?: string;
  readonly onClose: () => void;
  readonly footer?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A screen that comes before a match. Its controls lie on the game's table, and the players sit behind the rim. */
export function TableSheet({
  class: className,
  game = GAME_IDS[0],
  title,
  sitters = [{}, {}, {}],
  offersLanguage,
  closeLabel,
  onClose,
  footer,
  children,
}: TableSheetProps) {
  const loadPlace = useCallback(async () => (await PAGES[game].poster()).empty, [game]);
  return (
    <div class={`screen table-sheet ${className} theme-${game}`} style={{ '--sitters': sitters.length }}>
      <header>
        <PosterCanvas load={loadPlace} />
        <div class="sitters" aria-hidden="true">
          {sitters.map(({ face, expression }, seat) => (
            <span key={`${seat} ${face}`}>
              {face ? <Character face={face} expression={expression} /> : <span class="chair" />}
            </span>
          ))}
        </div>
        <h1 class="sign">{title}</h1>
        {offersLanguage && <LanguageButton isRound />}
        <Button class="round" label={closeLabel ?? commonText().back} action="menu" onPress={onClose}>
          <Icon name="close" />
        </Button>
      </header>
      <div class="sheet-body">{children}</div>
      {footer && <footer>{footer}</footer>}
    </div>
  );
}
