import './guess-signs.css';
import { guessesText } from '../../../generated/text/seatless.ts';
import type { Shown } from '../../charts/shown.ts';
import { itemAt } from '../../core/lists.ts';
import type { Seat } from '../../core/rules.ts';
import { GAMES } from '../../games/registry.ts';
import type { Guesses } from '../../protocol/table.ts';
import type { TableLayout } from '../../scene/layout.ts';
import { Head } from '../../ui/character.tsx';
import { boxStyle } from '../../ui/control.tsx';
import { useMarkAncestor } from '../../ui/mark-ancestor.ts';
import { Name } from '../../ui/name.tsx';
import { plain } from '../../ui/name-text.ts';
import { Icon } from '../../ui/picture.tsx';
import type { Profile } from '../../ui/profiles.ts';
import { signStyle } from './seat-signs.tsx';

const ICONS = { guessed: 'lock', right: 'tick', wrong: 'close' } as const;

interface GuessSignsProps {
  readonly guesses: Guesses;
  readonly shown: Shown;
  readonly layout: TableLayout;
  /** The match's seats, and then those who wait for the next. */
  readonly profiles: readonly Profile[];
  /** Whether another sign is on a seat's plate, which has room for one. */
  hasSign(seat: Seat): boolean;
}

/** Who read the last call right and who did not. Nobody until this table has shown its verdict, nor after the next move. */
function readingsShown({ verdict }: Guesses, { view, log }: Shown) {
  if (!verdict || !GAMES[view.game].claims?.hasShownVerdict(log, verdict.moveCount)) return [];
  return verdict.guesses.map(({ seat, isTrue }) => ({ seat, isRight: isTrue === verdict.isTrue }));
}

interface SignProps {
  readonly kind: keyof typeof ICONS;
  readonly profile: Profile;
  /** Puts it on a plate. One without a plate says whose it is. */
  readonly style?: ReturnType<typeof signStyle>;
}

function Sign({ kind, profile, style }: SignProps) {
  const text = guessesText();
  return (
    <p class={`seat-sign guess ${kind}`} style={style} data-guess={kind}>
      {!style && <Head face={profile.face} />}
      <Icon name={ICONS[kind]} />
      <span class="guess-word" aria-hidden="true">
        {style ? text.signs[kind] : <Name profile={profile} />}
      </span>
      <span class="spoken">{plain(text.spoken[kind](profile))}</span>
    </p>
  );
}

/** Who has guessed, and never what; then how they did, together during a face-off and each at their seat after it. */
export function GuessSigns({ guesses, shown, layout, profiles, hasSign }: GuessSignsProps) {
  // Back in the lobby nobody waits any more, though the last call may still be on show.
  const readings = readingsShown(guesses, shown).filter(({ seat }) => seat < profiles.length);
  if (!layout.guesses) {
    const signs =
      readings.length > 0
        ? readings.map(({ seat, isRight }) => ({ seat, kind: isRight ? 'right' : 'wrong' }) as const)
        : guesses.guessed
            .filter((seat) => seat !== shown.view.seat)
            .map((seat) => ({ seat, kind: 'guessed' }) as const);
    const isDealt = ({ seat }: { seat: Seat }) => seat < layout.seats.length;
    const waiting = signs.filter((sign) => !isDealt(sign) && sign.seat < profiles.length);
    return (
      <>
        {signs
          .filter((sign) => isDealt(sign) && !hasSign(sign.seat))
          .map(({ seat, kind }) => (
            <Sign key={seat + kind} kind={kind} profile={itemAt(profiles, seat)} style={signStyle({ layout, seat })} />
          ))}
        {layout.seatless && layout.mode === 'wide' && waiting.length > 0 && (
          <div
            class="waiting-signs"
            style={{ left: `${layout.title.x + layout.title.width}px`, top: `${layout.title.y}px` }}
          >
            {waiting.map(({ seat, kind }) => (
              <Sign key={seat + kind} kind={kind} profile={itemAt(profiles, seat)} />
            ))}
          </div>
        )}
      </>
    );
  }
  return readings.length > 0 ? <Readers readings={readings} profiles={profiles} area={layout.guesses} /> : null;
}

interface ReadersProps extends Pick<GuessSignsProps, 'profiles'> {
  readonly readings: ReturnType<typeof readingsShown>;
  readonly area: NonNullable<TableLayout['guesses']>;
}

function Readers({ readings, profiles, area }: ReadersProps) {
  const text = guessesText();
  const marker = useMarkAncestor<HTMLDivElement>('.big-screen', 'data-has-readers');
  return (
    <div class="readers" ref={marker} style={boxStyle(area)} role="status">
      <div>
        <b aria-hidden="true">{readings.some(({ isRight }) => isRight) ? text.readRight : text.nobodyRight}</b>
        <ul>
          {readings.map(({ seat, isRight }) => {
            const [profile, kind] = [itemAt(profiles, seat), isRight ? ('right' as const) : ('wrong' as const)];
            return (
              <li key={seat} class={kind} data-guess={kind} aria-label={plain(text.spoken[kind](profile))}>
                <Head face={profile.face} expression={isRight ? 'gloating' : 'sad'} />
                <Icon name={ICONS[kind]} />
                <Name profile={profile} />
              </li>
            );
          })}
        </ul>
      </div>
    </div>
  );
}
