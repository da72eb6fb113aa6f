import './privacy-link.css';
import { onlineText } from '../../../generated/text/online.ts';
import { Button } from '../../ui/button.tsx';
import { usePanels } from '../../ui/panels.ts';

export function PrivacyLink() {
  const { openPanel } = usePanels();
  return (
    <Button class="privacy-link aside" action="privacy" onPress={() => openPanel('privacy')}>
      {onlineText().privacy}
    </Button>
  );
}
