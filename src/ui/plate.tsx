import type { ComponentChildren } from 'preact';
import { commonText, tableText } from '../../generated/text/page.ts';
import { itemAt } from '../core/lists.ts';
import type { Seat } from '../core/rules.ts';
import { Control } from './control.tsx';
import type { HudProps } from './hud.ts';
import { LevelBadge, Name } from './name.tsx';
import type { Profile } from './profiles.ts';

/** A narrower plate has no room for a bot's level in words beside its name. */
const ROOM_FOR_LEVEL = 145;

function profileTitle({ name, player }: Profile): string {
  return player === 'human' ? name : `${name} (${commonText().players[player]})`;
}

export interface PlateProps {
  readonly hud: HudProps;
  readonly seat: Seat;
  readonly score: number;
  readonly goal: number;
  /** Points that are likely to come, shown ahead of the score on its bar. */
  readonly pending?: number;
  readonly flag?: ComponentChildren;
  /** The seat in sentences, for a screen reader and for its explanation. */
  readonly facts: readonly string[];
  readonly details?: () => ComponentChildren;
  readonly children?: ComponentChildren;
  readonly class?: string;
}

/** A plate as a control, which says and explains all of its seat. */
export function PlateButton({ hud, seat, score, facts, details, children, class: className }: PlateProps) {
  const title = profileTitle(itemAt(hud.profiles, seat));
  const explain = () => (
    <>
      <h3>{title}</h3>
      <p>{facts.join(tableText().stop)}</p>
      {details?.()}
    </>
  );
  return (
    <Control
      rect={itemAt(hud.layout.seats, seat).plate}
      class={className}
      label={[title, ...facts].join(tableText().stop)}
      explain={explain}
      attributes={{ 'data-seat': seat, 'data-score': score }}
    >
      {children}
    </Control>
  );
}

export function ScoreBar({ score, goal, pending = 0 }: PlateProps) {
  const share = (points: number) => `${Math.min(100, (100 * points) / goal)}%`;
  return (
    <span class="bar">
      <i class="pending" style={{ width: share(score + pending) }} />
      <i style={{ width: share(score) }} />
    </span>
  );
}

/** The words and figures on a seat's plate. The scene draws the plate and the face. */
export function Plate(props: PlateProps) {
  const { hud, seat, score, goal, flag, children } = props;
  const { status, layout, profiles } = hud;
  const { plate, head, figure } = itemAt(layout.seats, seat);
  const profile = itemAt(profiles, seat);
  const level = profile.player !== 'human' && <LevelBadge level={profile.player} />;
  const hasRoom = figure && plate.width >= ROOM_FOR_LEVEL * Math.max(1, layout.unit);
  return (
    <PlateButton {...props} class={`plate ${seat === status.shown.desk ? 'own' : 'rival'} ${props.class ?? ''}`}>
      {!figure && <span class="head-room" style={{ width: `${head.x - plate.x + head.width}px` }} />}
      {!hasRoom && level}
      <span class="summary">
        <span class="who">
          <Name profile={profile} />
          {hasRoom && level}
        </span>
        <span class="score" key={score}>
          {flag}
          <b>{score}</b>
          <span class="goal">/{goal}</span>
        </span>
        <ScoreBar {...props} />
        {children && <span class="holdings">{children}</span>}
      </span>
    </PlateButton>
  );
}
