import './controls.css';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { screenText } from '../../../generated/text/page.ts';
import { stageText } from '../../../generated/text/stage.ts';
import { firstPress, wasPressed } from '../../browser/embedding.ts';
import { Button } from '../../ui/button.tsx';
import { hasFullScreen, setFullScreen } from '../../ui/full-screen.tsx';
import { offerFocus } from '../../ui/keyboard.ts';
import { usePanelCount, usePanels } from '../../ui/panels.ts';
import { Icon } from '../../ui/picture.tsx';
import { useSettings, useStorage } from '../../ui/storage.ts';
import { LanguageButton } from '../language-button.tsx';

/** The pointer and the controls go this long after the last movement or key. */
const AWAKE_MS = 3500;
/** A dialog that is left open goes this much later, since it hides the match from the whole room. */
const DIALOG_MS = 10_000;
const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Says why the room hears nothing, if it does. A browser plays no sound before a first press. */
export function SoundNote() {
  const { muted } = useSettings();
  const [isUnlocked, setUnlocked] = useState(wasPressed);
  useEffect(() => void firstPress().then(() => setUnlocked(true)), []);
  if (isUnlocked && !muted) return null;
  return (
    <p class="stage-tag stage-sound">
      <Icon name="muted" />
      {muted ? stageText().muted : stageText().pressForSound}
    </p>
  );
}

interface StageControlsProps {
  readonly onLeave: () => void;
  readonly children: ComponentChildren;
}

/** Fills the screen, and hides the pointer. A mouse or a remote's key brings up its buttons for a moment. */
export function StageControls({ onLeave, children }: StageControlsProps) {
  const [text, { settings }, { muted }] = [stageText(), useStorage(), useSettings()];
  const [isAwake, setAwake] = useState(false);
  const bar = useRef<HTMLDivElement>(null);
  const { closePanel } = usePanels();
  const isDialogIdle = usePanelCount() > 0 && !isAwake;

  useEffect(() => {
    const timer = isDialogIdle ? setTimeout(closePanel, DIALOG_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isDialogIdle]);

  useEffect(() => {
    const left = new AbortController();
    const { signal } = left;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const buttons = () => [...(bar.current?.querySelectorAll('button') ?? [])];
    const focused = () => buttons().findIndex((button) => button.matches(':focus'));

    function sleep(): void {
      // A later press of OK must not land on a button that nobody can see.
      buttons()[focused()]?.blur();
      setAwake(false);
    }

    function wake(): void {
      clearTimeout(timer);
      timer = setTimeout(sleep, AWAKE_MS);
      setAwake(true);
    }

    // A remote has arrows and OK, and no Tab.
    function onKey({ key, target }: KeyboardEvent): void {
      wake();
      const step = STEPS[key];
      if (step && !(target instanceof HTMLInputElement)) offerFocus(buttons()[Math.max(0, focused() + step)]);
    }

    for (const type of ['pointermove', 'pointerup']) window.addEventListener(type, wake, { signal });
    window.addEventListener('keydown', onKey, { signal });
    // A dialog that closes gives the focus back.
    bar.current?.addEventListener('focusin', wake, { signal });
    firstPress().then(() => signal.aborted || setFullScreen(true));
    return () => {
      left.abort();
      clearTimeout(timer);
      setFullScreen(false);
    };
  }, []);

  const toggleSound = () => settings.change({ muted: !muted });
  const toggleFullScreen = () => setFullScreen(!document.fullscreenElement);
  return (
    <div class={`big-screen ${isAwake ? 'awake' : ''}`}>
      {children}
      <div class="stage-controls" ref={bar}>
        <Button class="round" action="sound" label={muted ? text.unmute : text.mute} onPress={toggleSound} repeats>
          <Icon name={muted ? 'sound' : 'muted'} />
        </Button>
        {hasFullScreen() && (
          <Button class="round" action="full-screen" label={screenText().fullScreen} onPress={toggleFullScreen}>
            <Icon name="expand" />
          </Button>
        )}
        <LanguageButton isRound />
        <Button class="round" action="menu" label={text.leave} onPress={onLeave}>
          <Icon name="close" />
        </Button>
      </div>
    </div>
  );
}
