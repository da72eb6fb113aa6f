import '../../generated/fonts/common/language-names.css';
import './language-dialog.css';
import { useEffect, useState } from 'preact/hooks';
import { LANGUAGE_NAMES } from '../../generated/text/language-names.ts';
import { screenText } from '../../generated/text/page.ts';
import { chooseLanguage } from '../app/preferences.ts';
import { LANGUAGES, type Language, language } from '../text/language.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { usePanels } from '../ui/panels.ts';
import { useStorage } from '../ui/storage.ts';

const BY_NAME = [...LANGUAGES].sort((first, second) =>
  LANGUAGE_NAMES[first].localeCompare(LANGUAGE_NAMES[second], 'en'),
);

/** A TV's remote has arrows, and no Tab. */
function stepByArrows(event: KeyboardEvent): void {
  const buttons = [...document.querySelectorAll<HTMLElement>('.languages .button')];
  const columns = buttons.filter(({ offsetTop }) => offsetTop === buttons[0]?.offsetTop).length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step) return;
  event.preventDefault();
  const index = buttons.findIndex((button) => button.matches(':focus'));
  buttons[index < 0 ? BY_NAME.indexOf(language.get()) : index + step]?.focus();
}

/** Every language by its own name. It closes once the chosen one has arrived. */
export function LanguageDialog() {
  const storage = useStorage();
  const { closePanel } = usePanels();
  const [choice, setChoice] = useState<{ tag: Language; hasArrived: boolean } | null>(null);
  useEffect(() => {
    if (choice?.hasArrived) closePanel();
  }, [choice]);
  useEffect(() => {
    document.addEventListener('keydown', stepByArrows);
    return () => document.removeEventListener('keydown', stepByArrows);
  }, []);

  async function choose(tag: Language): Promise<void> {
    setChoice({ tag, hasArrived: false });
    await chooseLanguage(storage, tag);
    setChoice((latest) => (latest?.tag !== tag ? latest : language.get() === tag ? { tag, hasArrived: true } : null));
  }

  const marked = choice?.tag ?? language.get();
  return (
    <Dialog title={screenText().settings.language} class="languages" host="owl">
      <div class="choices">
        {BY_NAME.map((tag) => (
          <Button
            key={tag}
            class={tag === marked ? 'button primary' : 'button'}
            action={`language-${tag}`}
            isCurrent={tag === marked}
            onPress={() => choose(tag)}
          >
            <span class="language-name" lang={tag} translate={false}>
              {LANGUAGE_NAMES[tag]}
            </span>
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
