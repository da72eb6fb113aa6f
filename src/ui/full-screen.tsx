import { screenText } from '../../generated/text/page.ts';
import { Button } from './button.tsx';
import { usePanels } from './panels.ts';
import { Icon } from './picture.tsx';

/** CrazyGames forbids the button. An iPhone has no full screen, and nor has an iframe that does not allow it. */
const isOffered = () => document.fullscreenEnabled && import.meta.env.MODE !== 'crazygames';

function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen?.()
    : document.documentElement.requestFullscreen?.();
  // The browser may still say no, and the game goes on as it is.
  change?.catch(() => {});
}

export function FullScreenButton() {
  const { closePanel } = usePanels();
  function toggle(): void {
    closePanel();
    toggleFullScreen();
  }
  if (!isOffered()) return null;
  return (
    <Button class="button quiet" action="full-screen" onPress={toggle}>
      <Icon name="expand" />
      {screenText().fullScreen}
    </Button>
  );
}
