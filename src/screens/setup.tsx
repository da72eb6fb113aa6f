import { PAGES } from '../games/pages.ts';
import './setup.css';
import type { Commands } from '../app/commands.ts';
import { QUICK_TABLE } from '../app/tables.ts';
import { MIN_PLAYERS } from '../core/checks.ts';
import { isOneOf, itemAt, replaceAt } from '../core/lists.ts';
import {
  characters,
  MAX_NAME_LENGTH,
  MAX_NAME_UNITS,
  PLAYER_KINDS,
  peopleAt,
  type SeatEntry,
} from '../core/players.ts';
import type { GameId } from '../core/rules.ts';
import { GAMES } from '../games/registry.ts';
import { lastTable, rememberTable } from '../storage/last-tables.ts';
import { commonText } from '../text/en/common.ts';
import { screenText } from '../text/en/screens.ts';
import { Button } from '../ui/button.tsx';
import { useKept } from '../ui/hooks.ts';
import { Icon, Picture } from '../ui/picture.tsx';
import { nameSeats, type Profile, profilesOf } from '../ui/profiles.ts';

interface SeatRowProps {
  readonly game: GameId;
  readonly seat: number;
  readonly seats: readonly SeatEntry[];
  readonly profile: Profile;
  readonly setSeats: (seats: readonly SeatEntry[]) => void;
}

function SeatRow({ game, seat, seats, profile, setSeats }: SeatRowProps) {
  const text = screenText().setup;
  const entry = itemAt(seats, seat);
  const { name, player } = entry;
  const change = (changed: SeatEntry) => setSeats(replaceAt(seats, seat, changed));
  const moveUp = () => setSeats(replaceAt(replaceAt(seats, seat, itemAt(seats, seat - 1)), seat - 1, entry));
  return (
    <li>
      <Picture name={profile.face} class="medallion" />
      {player === 'human' ? (
        <input
          type="text"
          aria-label={text.name(seat + 1)}
          placeholder={profile.name}
          value={name}
          maxLength={MAX_NAME_UNITS}
          autocomplete="off"
          onInput={({ currentTarget }) =>
            change({ player, name: characters(currentTarget.value).slice(0, MAX_NAME_LENGTH).join('') })
          }
        />
      ) : (
        <p class="character">
          <b>{profile.name}</b>
          <small>{PAGES[game].about().habits[player]}</small>
        </p>
      )}
      <select
        aria-label={text.who(seat + 1)}
        value={player}
        onChange={({ currentTarget: { value } }) => isOneOf(PLAYER_KINDS, value) && change({ name: '', player: value })}
      >
        {PLAYER_KINDS.map((kind) => (
          <option key={kind} value={kind}>
            {commonText().players[kind]}
          </option>
        ))}
      </select>
      <Button class="round" label={text.earlier(profile.name)} disabled={seat === 0} onPress={moveUp} repeats>
        <Icon name="up" />
      </Button>
      <Button
        class="round"
        label={text.remove(profile.name)}
        disabled={seats.length <= MIN_PLAYERS}
        onPress={() => setSeats(seats.toSpliced(seat, 1))}
        repeats
      >
        <Icon name="close" />
      </Button>
    </li>
  );
}

export function Setup({ game, commands }: { game: GameId; commands: Commands }) {
  const { maxPlayers } = GAMES[game].engine;
  const [seats, setSeats] = useKept<readonly SeatEntry[]>(
    'seats',
    () => lastTable(game)?.slice(0, maxPlayers) ?? QUICK_TABLE.map((player) => ({ name: '', player })),
  );
  const [common, text] = [commonText(), screenText().setup];
  const named = nameSeats(seats.map(({ name, player }) => ({ name: name.trim(), player })));
  const people = peopleAt(seats).length;
  const start = () => {
    rememberTable(game, seats);
    commands.start(game, named);
  };
  return (
    <div class={`screen centred setup theme-${game}`}>
      <div class="sheet">
        <header>
          <h1>{PAGES[game].about().title}</h1>
          <Button class="round" label={common.back} action="menu" onPress={commands.menu}>
            <Icon name="close" />
          </Button>
        </header>
        <div class="sheet-body">
          <ol class="seats">
            {profilesOf(named).map((profile, seat) => (
              <SeatRow key={seat} game={game} seat={seat} seats={seats} profile={profile} setSeats={setSeats} />
            ))}
          </ol>
          <p class="aside">
            {text.opens} {people === 0 ? text.show : people > 1 ? text.shared : text.alone}
          </p>
        </div>
        <footer class="row">
          <Button
            action="add-seat"
            disabled={seats.length >= maxPlayers}
            onPress={() => setSeats([...seats, { name: '', player: 'medium' }])}
            repeats
          >
            <Icon name="plus" />
            {text.add}
          </Button>
          <Button class="button primary" action="start" onPress={start} leads>
            {text.start}
          </Button>
        </footer>
      </div>
    </div>
  );
}
