import type { ComponentChildren } from 'preact';
import type { Art } from '../art/piece.ts';
import { itemAt, range } from '../core/lists.ts';
import { LEVELS, type Level } from '../core/players.ts';
import type { GameId, Seat } from '../core/rules.ts';
import { commonText } from '../text/common.ts';
import { habitText } from '../text/habits.ts';
import { tableText } from '../text/table.ts';
import { boxStyle, Control } from './control.tsx';
import { type Guest, nameOrYou } from './guests.ts';
import type { HudProps } from './hud.ts';
import { Icon, Painted } from './picture.tsx';

/** A player's name. It is isolated, so that right-to-left text cannot reorder what is round it. */
export function Name({ guest }: { guest: Guest }) {
  return <bdi class="name">{guest.name}</bdi>;
}

export function LevelBadge({ level }: { level: Level }) {
  return (
    <span class={`level level-${level}`}>
      <span class="level-name">{commonText().players[level]}</span>
      <span class="level-stars">
        {range(LEVELS.indexOf(level) + 1).map((star) => (
          <Icon key={star} name="star" />
        ))}
      </span>
    </span>
  );
}

export function guestTitle({ name, player }: Guest): string {
  return player === 'human' ? name : `${name} (${commonText().players[player]})`;
}

function GuestHeading({ guest, game }: { guest: Guest; game: GameId }) {
  return (
    <>
      <h3>{guestTitle(guest)}</h3>
      {guest.player !== 'human' && <p class="aside">{habitText()[game][guest.player]}</p>}
    </>
  );
}

interface PlateProps {
  readonly hud: HudProps;
  readonly seat: Seat;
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

/** The words and figures on a seat's plate. The scene draws the plate and the face. */
export function Plate({
  hud,
  seat,
  goal,
  pending = 0,
  flag,
  facts,
  details,
  children,
  class: className = '',
}: PlateProps) {
  const { status, layout, guests } = hud;
  const { view, desk } = status.shown;
  const { plate, portrait } = itemAt(layout.seats, seat);
  const guest = itemAt(guests, seat);
  const score = itemAt(view.scores, seat);
  const share = (points: number) => `${Math.min(100, (100 * points) / goal)}%`;
  const explain = () => (
    <>
      <GuestHeading guest={guest} game={view.game} />
      <p>{facts.join(tableText().stop)}</p>
      {details?.()}
    </>
  );
  return (
    <Control
      rect={plate}
      class={`plate ${seat === desk ? 'own' : 'rival'} ${className}`}
      label={[guestTitle(guest), ...facts].join(tableText().stop)}
      explain={explain}
      attributes={{ 'data-seat': seat, 'data-score': score }}
    >
      <span
        class="portrait"
        style={{ width: `${portrait.x - plate.x + portrait.width}px`, paddingLeft: `${portrait.x - plate.x}px` }}
      >
        {guest.player !== 'human' && <LevelBadge level={guest.player} />}
      </span>
      <span class="summary">
        <Name guest={guest} />
        <span class="score" key={score}>
          {flag}
          <b>{score}</b>/{goal}
        </span>
        <span class="bar">
          <i class="pending" style={{ width: share(score + pending) }} />
          <i style={{ width: share(score) }} />
        </span>
        {children && <span class="holdings">{children}</span>}
      </span>
    </Control>
  );
}

export function Title({ hud, children }: { hud: HudProps; children: string }) {
  return (
    <h1 class="title" style={boxStyle(hud.layout.title)}>
      <span>{hud.title ?? children}</span>
    </h1>
  );
}

function requestOf({ status: { activity, shown }, guests, guidance }: HudProps, task: string): string | null {
  if (guidance) return guidance.line;
  if (shown.view.toAct === null) return null;
  const actor = itemAt(guests, shown.view.toAct);
  if (activity === 'curtain') return tableText().curtainPrompt(actor.name);
  return activity === 'input' ? tableText().turnOf(nameOrYou(actor), task) : null;
}

/** The one line that says whose turn it is and what to do, or else what has just happened. */
export function Prompt({ hud, task }: { hud: HudProps; task: string }) {
  const request = requestOf(hud, task);
  const line = request ?? hud.news;
  return (
    <p class={`prompt ${hud.guidance ? 'guiding' : request ? 'asking' : ''}`} style={boxStyle(hud.layout.prompt)}>
      {/* The log announces the news, so only a request is announced from here. */}
      <span class="spoken" role="status">
        {request}
      </span>
      {line && (
        <span class="line" aria-hidden="true">
          <span>{line}</span>
        </span>
      )}
    </p>
  );
}

/** A card with its name and what it does, for an explanation. */
export function CardNote({
  picture,
  name,
  children,
}: {
  picture: ComponentChildren;
  name: string;
  children?: ComponentChildren;
}) {
  return (
    <div class="card-note">
      {picture}
      <p>
        <b>{name}</b>
        {children && <span>{children}</span>}
      </p>
    </div>
  );
}

/** Cards in a row that wraps, for an explanation. */
export function CardStrip({ arts, label }: { arts: readonly Art[]; label: string }) {
  return (
    <>
      <p class="aside">{label}</p>
      <div class="card-strip">
        {arts.map((art, index) => (
          <Painted key={index} art={art} />
        ))}
      </div>
    </>
  );
}
