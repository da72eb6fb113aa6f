import { commonText } from '../../generated/text/page.ts';
import { setupText } from '../../generated/text/screens.ts';
import { PAGES } from '../games/pages.ts';
import type { GameStorage } from '../storage/storage.ts';
import { useStorage } from '../ui/storage.ts';
import './setup.css';
import { useState } from 'preact/hooks';
import type { Commands } from '../app/commands.ts';
import type { Screens } from '../app/screens.ts';
import { QUICK_TABLE } from '../app/tables.ts';
import { itemAt } from '../core/lists.ts';
import { peopleAt, type SeatEntry } from '../core/players.ts';
import type { GameId } from '../core/rules.ts';
import { GAMES } from '../games/registry.ts';
import { lastTable, rememberTable } from '../storage/last-tables.ts';
import { rememberPeople, withKnownPeople } from '../storage/people.ts';
import { Button } from '../ui/button.tsx';
import { useKept } from '../ui/navigation.ts';
import { Icon } from '../ui/picture.tsx';
import { nameSeats, profilesOf } from '../ui/profiles.ts';
import { SeatRow } from './setup-seat.tsx';

/** Fixes each person's face, which would otherwise follow the name as it is typed. */
function withFaces(seats: readonly SeatEntry[]): SeatEntry[] {
  const profiles = profilesOf(seats);
  return seats.map((entry, seat) =>
    entry.player === 'human' ? { ...entry, face: itemAt(profiles, seat).face } : entry,
  );
}

/** The table last set up, if it suits. */
function firstSeats(storage: GameStorage, game: GameId, withFriends = false): readonly SeatEntry[] {
  const last = lastTable(storage, game);
  if (last && (!withFriends || peopleAt(last).length > 1)) return last;
  return (withFriends ? (['human', 'human'] as const) : QUICK_TABLE).map((player) => ({ name: '', player }));
}

export function Setup({ game, withFriends, commands }: Screens['setup'] & { commands: Commands }) {
  const storage = useStorage();
  const { maxPlayers } = GAMES[game].engine;
  const [seats, setSeats] = useKept<readonly SeatEntry[]>('seats', () =>
    withFaces(withKnownPeople(storage, firstSeats(storage, game, withFriends).slice(0, maxPlayers))),
  );
  const [common, text] = [commonText(), setupText()];
  const [picking, setPicking] = useState<number | null>(null);
  const trimmed = seats.map((entry) => ({ ...entry, name: entry.name.trim() }));
  const profiles = profilesOf(trimmed);
  const people = peopleAt(seats).length;
  const start = () => {
    rememberTable(storage, game, trimmed);
    rememberPeople(storage, trimmed);
    commands.start(game, nameSeats(trimmed));
  };
  return (
    <div class={`screen centred setup theme-${game}`}>
      <div class="sheet">
        <header>
          <h1>{PAGES[game].about().title}</h1>
          <Button class="round" label={common.back} action="menu" onPress={commands.back}>
            <Icon name="close" />
          </Button>
        </header>
        <div class="sheet-body">
          <ol class="seats">
            {seats.map((_, seat) => (
              <SeatRow
                key={seat}
                seat={seat}
                seats={seats}
                profiles={profiles}
                setSeats={(changed) => setSeats(withFaces(changed))}
                isPicking={picking === seat}
                setPicking={setPicking}
              />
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
