import { screenText } from '../../generated/text/page.ts';
import { Button } from '../ui/button.tsx';
import { usePanels } from '../ui/panels.ts';
import { Icon } from '../ui/picture.tsx';

/** Opens the list of languages. Its globe is for those who cannot read the page. */
export function LanguageButton({ isRound = false }: { isRound?: boolean }) {
  const { openPanel } = usePanels();
  const label = screenText().settings.language;
  return (
    <Button
      class={isRound ? 'round language' : 'button'}
      label={label}
      action="language"
      onPress={() => openPanel('language')}
    >
      <Icon name="globe" />
      {!isRound && label}
    </Button>
  );
}
