import './replay-bar.css';
import { screenText } from '../../../generated/text/page.ts';
import { reviewText } from '../../../generated/text/screens.ts';
import type { Choice } from '../../app/review/review-match.ts';
import { clamp } from '../../art/maths.ts';
import { type ReplayActor, stopIndexAt } from '../../charts/replay-chart.ts';
import { itemAt, lastOf } from '../../core/lists.ts';
import type { Rect } from '../../scene/geometry.ts';
import { Button } from '../../ui/button.tsx';
import { boxStyle } from '../../ui/control.tsx';
import { useSnapshot } from '../../ui/hooks.ts';
import { usePanels } from '../../ui/panels.ts';
import { Icon } from '../../ui/picture.tsx';

export const BAR_HEIGHT = 48;
/** A narrower bar has room for the slider only if its other buttons lose their words. */
const ROOMY_WIDTH = 720;

interface ReplayBarProps {
  readonly actor: ReplayActor;
  readonly choices: readonly Choice[];
  /** The table's area, under which it lies. */
  readonly above: Rect;
  onPlayOn(moveCount: number): void;
}

export function ReplayBar({ actor, choices, above, onPlayOn }: ReplayBarProps) {
  const { openPanel } = usePanels();
  const [text, titles] = [reviewText().replay, screenText().panels];
  const snapshot = useSnapshot(actor);
  const { timeline, beat } = snapshot.context;
  const { stops, beats } = timeline;
  const isPlaying = snapshot.matches('playing');
  const [index, lastIndex] = [stopIndexAt(timeline, beat), stops.length - 1];
  const [{ moveCount }, moves] = [itemAt(stops, index), lastOf(stops).moveCount];
  const seek = (to: number) => actor.send({ type: 'SEEK', beat: itemAt(stops, clamp(to, 0, lastIndex)).beat });
  const isOver = moveCount === moves && lastOf(beats).viewFor(null).toAct === null;
  const isRoomy = above.width >= ROOMY_WIDTH;
  const shareAlong = (choice: Choice) => stops.findLastIndex((stop) => stop.moveCount === choice.moveCount) / lastIndex;

  return (
    <section
      class="replay-bar"
      aria-label={titles.replay}
      style={boxStyle({ ...above, y: above.y + above.height, height: BAR_HEIGHT })}
    >
      <Button
        class="round"
        action="step-back"
        shortcut="ArrowLeft"
        label={text.previous}
        onPress={() => seek(index - 1)}
        repeats
      >
        <Icon name="previous" />
      </Button>
      <Button
        class="round lead"
        action="play-pause"
        shortcut="K"
        label={isPlaying ? text.pause : text.play}
        onPress={() => actor.send({ type: isPlaying ? 'PAUSE' : 'PLAY' })}
        leads
      >
        <Icon name={isPlaying ? 'pause' : 'play'} />
      </Button>
      <Button
        class="round"
        action="step-forward"
        shortcut="ArrowRight"
        label={text.next}
        onPress={() => seek(index + 1)}
        repeats
      >
        <Icon name="next" />
      </Button>
      <div class="scrubber">
        <div class="choice-marks" aria-hidden="true">
          {choices.map((choice) => (
            <i
              key={choice.moveCount}
              class={`grade-mark grade-${choice.grade}`}
              style={{ left: `${100 * shareAlong(choice)}%` }}
            />
          ))}
        </div>
        <input
          type="range"
          aria-label={text.position}
          aria-valuetext={text.move({ number: moveCount, of: moves })}
          min={0}
          max={lastIndex}
          value={index}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
      </div>
      {isRoomy && (
        <span class="counter" aria-hidden="true">
          {moveCount}/{moves}
        </span>
      )}
      <Button
        class={isRoomy ? 'button' : 'round'}
        action="play-on"
        label={text.playOn}
        disabled={isOver}
        onPress={() => onPlayOn(moveCount)}
      >
        {isRoomy ? text.playOn : <Icon name="cards" />}
      </Button>
      {isRoomy && (
        <Button class="round" action="share" label={titles.share} onPress={() => openPanel('share')}>
          <Icon name="share" />
        </Button>
      )}
    </section>
  );
}
