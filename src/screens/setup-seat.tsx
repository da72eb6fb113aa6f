import { useRef } from 'preact/hooks';
import { commonText } from '../../generated/text/page.ts';
import { faceText, setupText } from '../../generated/text/screens.ts';
import { RIVALS } from '../core/characters.ts';
import { MIN_PLAYERS } from '../core/checks.ts';
import { isOneOf, itemAt, replaceAt } from '../core/lists.ts';
import {
  characters,
  type Level,
  MAX_NAME_LENGTH,
  MAX_NAME_UNITS,
  PLAYER_KINDS,
  type PlayerKind,
  type SeatEntry,
} from '../core/players.ts';
import { knownPeople } from '../storage/people.ts';
import type { GameStorage } from '../storage/storage.ts';
import { Button } from '../ui/button.tsx';
import { Head } from '../ui/character.tsx';
import { FacePicker } from '../ui/face-picker.tsx';
import { plain } from '../ui/name-text.ts';
import { Icon } from '../ui/picture.tsx';
import type { Profile } from '../ui/profiles.ts';
import { useStorage } from '../ui/storage.ts';

interface SeatRowProps {
  readonly seat: number;
  readonly seats: readonly SeatEntry[];
  readonly profiles: readonly Profile[];
  readonly isPicking: boolean;
  readonly setSeats: (seats: readonly SeatEntry[]) => void;
  /** Opens the faces under one seat, or closes them. */
  readonly setPicking: (seat: number | null) => void;
}

/** A seat that becomes a person's goes to someone who has played here and is not at the table yet. */
function newcomer(storage: GameStorage, player: PlayerKind, seats: readonly SeatEntry[]): SeatEntry {
  const absent = knownPeople(storage).find(
    ({ name, face }) => !seats.some((entry) => entry.face === face || (name && entry.name === name)),
  );
  return { name: '', player, ...(player === 'human' && absent) };
}

/** The next character of a level who is not at the table. */
function nextRival(level: Level, { face }: Profile, profiles: readonly Profile[]) {
  const rivals: readonly Profile['face'][] = RIVALS[level];
  const following = [...rivals.slice(rivals.indexOf(face) + 1), ...rivals];
  return following.find((rival) => !profiles.some((profile) => profile.face === rival)) ?? face;
}

export function SeatRow({ seat, seats, profiles, isPicking, setSeats, setPicking }: SeatRowProps) {
  const storage = useStorage();
  const [text, faces] = [setupText(), faceText()];
  const row = useRef<HTMLLIElement>(null);
  const [entry, profile] = [itemAt(seats, seat), itemAt(profiles, seat)];
  const { name, player } = entry;
  const change = (changed: SeatEntry) => setSeats(replaceAt(seats, seat, changed));

  function rearrange(changed: readonly SeatEntry[]): void {
    setPicking(null);
    setSeats(changed);
  }

  function moveUp(): void {
    rearrange(replaceAt(replaceAt(seats, seat, itemAt(seats, seat - 1)), seat - 1, entry));
    // The focus goes with the seat, so that another press moves it again. The top seat's button is disabled.
    row.current?.previousElementSibling?.querySelector<HTMLElement>(seat > 1 ? '.move-up' : 'select')?.focus();
  }

  function swapRival(level: Level): void {
    // The other bots are pinned, or one of them would take the character that this one gives up.
    const pinned = seats.map((other, at) => ({ ...other, face: itemAt(profiles, at).face }));
    setSeats(replaceAt(pinned, seat, { name: '', player, face: nextRival(level, profile, profiles) }));
  }

  return (
    <li ref={row} class={`place-card level-${player}`}>
      <Button
        class="seat-face"
        label={(player === 'human' ? faces.change : faces.swap)(profile)}
        action="change-face"
        onPress={() => (player === 'human' ? setPicking(isPicking ? null : seat) : swapRival(player))}
        repeats
      >
        <Head face={profile.face} />
        <Icon name={player === 'human' ? 'smile' : 'again'} />
      </Button>
      {player === 'human' ? (
        <p class="character">
          <input
            type="text"
            aria-label={text.name({ number: seat + 1 })}
            placeholder={profile.name}
            value={name}
            maxLength={MAX_NAME_UNITS}
            autocomplete="off"
            onInput={({ currentTarget }) =>
              change({ ...entry, name: characters(currentTarget.value).slice(0, MAX_NAME_LENGTH).join('') })
            }
          />
          {name.trim() !== '' && name.trim() !== plain(profile.name) && (
            <small>{faces.shownAs({ name: profile.name })}</small>
          )}
        </p>
      ) : (
        <p class="character">
          <b>{profile.name}</b>
        </p>
      )}
      <select
        aria-label={text.who({ number: seat + 1 })}
        value={player}
        onChange={({ currentTarget: { value } }) =>
          isOneOf(PLAYER_KINDS, value) && rearrange(replaceAt(seats, seat, newcomer(storage, value, seats)))
        }
      >
        {PLAYER_KINDS.map((kind) => (
          <option key={kind} value={kind}>
            {commonText().players[kind]}
          </option>
        ))}
      </select>
      <Button
        class="round move-up"
        label={text.earlier({ name: profile.name })}
        disabled={seat === 0}
        onPress={moveUp}
        repeats
      >
        <Icon name="up" />
      </Button>
      <Button
        class="round"
        label={text.remove({ name: profile.name })}
        disabled={seats.length <= MIN_PLAYERS}
        onPress={() => rearrange(seats.filter((_, at) => at !== seat))}
        repeats
      >
        <Icon name="close" />
      </Button>
      {isPicking && (
        <FacePicker
          value={profile.face}
          taken={profiles.map(({ face }) => face)}
          onPick={(face) => change({ ...entry, face })}
        />
      )}
    </li>
  );
}
