import './replay-bar.css';
import type { ReplayRequest } from '../../app/chart.ts';
import type { Commands } from '../../app/commands.ts';
import { itemAt } from '../../core/lists.ts';
import { peopleAt } from '../../core/players.ts';
import { clamp, type Rect } from '../../scene/geometry.ts';
import { screenText } from '../../text/en/screens.ts';
import { studyText } from '../../text/en/study.ts';
import { Button } from '../../ui/button.tsx';
import { boxStyle } from '../../ui/control.tsx';
import { useSnapshot } from '../../ui/hooks.ts';
import { openPanel } from '../../ui/panels.ts';
import { Icon } from '../../ui/picture.tsx';
import { nameOrYou, nameSeats, type Profile } from '../../ui/profiles.ts';
import type { ReplayActor } from './replay.tsx';

const isNarrow = ({ width }: Rect) => width < 600;

export const barHeight = (safe: Rect) => (isNarrow(safe) ? 104 : 54);

interface ReplayBarProps {
  readonly actor: ReplayActor;
  readonly replay: ReplayRequest;
  readonly profiles: readonly Profile[];
  readonly above: Rect;
  readonly commands: Commands;
}

export function ReplayBar({ actor, replay, profiles, above, commands }: ReplayBarProps) {
  const { record } = replay;
  const [text, titles] = [studyText().replay, screenText().panels];
  const snapshot = useSnapshot(actor);
  const { timeline, beat, viewpoint, home } = snapshot.context;
  const isPlaying = snapshot.matches('playing');
  const index = Math.max(
    0,
    timeline.stops.findLastIndex((stop) => stop.beat <= beat),
  );
  const stop = itemAt(timeline.stops, index);
  const seek = (to: number) =>
    actor.send({ type: 'SEEK', beat: itemAt(timeline.stops, clamp(to, 0, timeline.stops.length - 1)).beat });
  const isOver =
    itemAt(timeline.beats, stop.beat).viewFor(null).toAct === null && stop.moveCount === record.moves.length;

  function playOn(): void {
    // A show of bots has nobody to play on, so the viewer takes the seat that they are looking from.
    const taken = peopleAt(record.seats).length === 0 ? (viewpoint === 'open' ? home : viewpoint) : null;
    const seats = nameSeats(record.seats.map((entry, seat) => (seat === taken ? { player: 'human' } : entry)));
    commands.retry({ ...record, seats, moves: record.moves.slice(0, stop.moveCount) });
  }

  return (
    <section
      class={`replay-bar ${isNarrow(above) ? 'narrow' : ''}`}
      aria-label={titles.replay}
      style={boxStyle({ ...above, y: above.y + above.height, height: barHeight(above) })}
    >
      <div class="transport">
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
        <input
          type="range"
          aria-label={text.position}
          aria-valuetext={text.move(stop.moveCount, record.moves.length)}
          min={0}
          max={timeline.stops.length - 1}
          value={index}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
        <span class="counter" aria-hidden="true">
          {stop.moveCount}/{record.moves.length}
        </span>
      </div>
      <div class="options">
        <select
          aria-label={text.viewpoint}
          value={String(viewpoint)}
          onChange={({ currentTarget: { value } }) =>
            actor.send({ type: 'LOOK', viewpoint: value === 'open' ? value : Number(value) })
          }
        >
          <option value="open">{text.open}</option>
          {profiles.map((profile, seat) => (
            <option key={seat} value={seat}>
              {text.seenBy(nameOrYou(profile))}
            </option>
          ))}
        </select>
        <Button action="play-on" disabled={isOver} onPress={playOn}>
          {text.playOn}
        </Button>
        <Button class="round" action="share" label={titles.share} onPress={() => openPanel('share')}>
          <Icon name="share" />
        </Button>
        <Button class="round" action="leave-replay" shortcut="Escape" label={text.leave} onPress={commands.back}>
          <Icon name="close" />
        </Button>
      </div>
    </section>
  );
}
