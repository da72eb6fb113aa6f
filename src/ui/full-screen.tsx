import { screenText } from '../../generated/text/page.ts';
import { Button } from './button.tsx';
import { usePanels } from './panels.ts';
import { Icon } from './picture.tsx';

/** CrazyGames forbids the button. An iPhone has no full screen, and nor has an iframe that does not allow it. */
export const hasFullScreen = () => document.fullscreenEnabled && import.meta.env.MODE !== 'crazygames';

export function setFullScreen(isWanted: boolean): void {
  if (!hasFullScreen() || isWanted === Boolean(document.fullscreenElement)) return;
  const change = isWanted ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
  // The browser may still say no, and the game goes on as it is.
  change?.catch(() => {});
}

export function FullScreenButton() {
  const { closePanel } = usePanels();
  function toggle(): void {
    closePanel();
    setFullScreen(!document.fullscreenElement);
  }
  if (!hasFullScreen()) return null;
  return (
    <Button class="button quiet" action="full-screen" onPress={toggle}>
      <Icon name="expand" />
      {screenText().fullScreen}
    </Button>
  );
}
