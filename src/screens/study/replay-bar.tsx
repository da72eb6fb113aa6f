import './replay-bar.css';
import type { Screening } from '../../app/chart.ts';
import type { Commands } from '../../app/commands.ts';
import { itemAt } from '../../core/lists.ts';
import { peopleAt } from '../../core/players.ts';
import { clamp, type Rect } from '../../stage/geometry.ts';
import { screenText } from '../../text/screens.ts';
import { studyText } from '../../text/study.ts';
import { Button } from '../../ui/button.tsx';
import { boxStyle } from '../../ui/control.tsx';
import { type Guest, nameOrYou, nameSeats } from '../../ui/guests.ts';
import { useSnapshot } from '../../ui/hooks.ts';
import { openPanel } from '../../ui/panels.ts';
import { Icon } from '../../ui/picture.tsx';
import type { ReplayActor } from './replay.tsx';

const isNarrow = ({ width }: Rect) => width < 600;

export const barHeight = (safe: Rect) => (isNarrow(safe) ? 104 : 54);

interface ReplayBarProps {
  readonly actor: ReplayActor;
  readonly screening: Screening;
  readonly guests: readonly Guest[];
  readonly above: Rect;
  readonly commands: Commands;
}

export function ReplayBar({ actor, screening, guests, above, commands }: ReplayBarProps) {
  const { record } = screening;
  const [text, titles] = [studyText().replay, screenText().panels];
  const snapshot = useSnapshot(actor);
  const { reel, beat, eyes, home } = snapshot.context;
  const isPlaying = snapshot.matches('playing');
  const index = Math.max(
    0,
    reel.stops.findLastIndex((stop) => stop.beat <= beat),
  );
  const stop = itemAt(reel.stops, index);
  const seek = (to: number) =>
    actor.send({ type: 'SEEK', beat: itemAt(reel.stops, clamp(to, 0, reel.stops.length - 1)).beat });
  const isOver = itemAt(reel.beats, stop.beat).viewFor(null).toAct === null && stop.moveCount === record.moves.length;

  function playOn(): void {
    // A show of bots has nobody to play on, so the viewer takes the seat that they are looking from.
    const taken = peopleAt(record.seats).length === 0 ? (eyes === 'open' ? home : eyes) : null;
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
          max={reel.stops.length - 1}
          value={index}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
        <span class="counter" aria-hidden="true">
          {stop.moveCount}/{record.moves.length}
        </span>
      </div>
      <div class="options">
        <select
          aria-label={text.eyes}
          value={String(eyes)}
          onChange={({ currentTarget: { value } }) =>
            actor.send({ type: 'LOOK', eyes: value === 'open' ? value : Number(value) })
          }
        >
          <option value="open">{text.open}</option>
          {guests.map((guest, seat) => (
            <option key={seat} value={seat}>
              {text.seenBy(nameOrYou(guest))}
            </option>
          ))}
        </select>
        <Button action="play-on" disabled={isOver} onPress={playOn}>
          {text.playOn}
        </Button>
        <Button class="round" action="share" label={titles.share} onPress={() => openPanel('share')}>
          <Icon name="share" />
        </Button>
        <Button
          class="round"
          action="leave-replay"
          shortcut="Escape"
          label={text.leave}
          onPress={() => commands.leaveReplay(screening)}
        >
          <Icon name="close" />
        </Button>
      </div>
    </section>
  );
}
