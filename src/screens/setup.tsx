import { useState } from 'preact/hooks';
import { setupText } from '../../generated/text/screens.ts';
import type { Commands } from '../app/commands.ts';
import type { Screens } from '../app/screens.ts';
import { QUICK_TABLE } from '../app/tables.ts';
import { itemAt } from '../core/lists.ts';
import { peopleAt, type SeatEntry } from '../core/players.ts';
import type { GameId } from '../core/rules.ts';
import { PAGES } from '../games/pages.ts';
import { GAMES } from '../games/registry.ts';
import { lastTable, rememberTable } from '../storage/last-tables.ts';
import { rememberPeople, withKnownPeople } from '../storage/people.ts';
import type { GameStorage } from '../storage/storage.ts';
import { inOneParagraph } from '../text/paragraph.ts';
import { Button } from '../ui/button.tsx';
import { useKept } from '../ui/navigation.ts';
import { Icon } from '../ui/picture.tsx';
import { nameSeats, profilesOf } from '../ui/profiles.ts';
import { useStorage } from '../ui/storage.ts';
import { HouseRulesButton, useChosenRules } from './house-rules/free-play.tsx';
import { SeatRow } from './setup-seat.tsx';
import { type Sitter, TableSheet } from './table-sheet.tsx';
import './setup.css';

/** The stronger a bot, the surer of itself it looks. */
const MOODS = { human: 'glad', easy: 'calm', medium: 'suspicious', hard: 'sly', master: 'boasting' } as const;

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
  const [options] = useChosenRules();
  const text = setupText();
  const [picking, setPicking] = useState<number | null>(null);
  const trimmed = seats.map((entry) => ({ ...entry, name: entry.name.trim() }));
  const profiles = profilesOf(trimmed);
  const people = peopleAt(seats).length;
  const sitters = profiles.map(({ face }, seat): Sitter => ({ face, expression: MOODS[itemAt(seats, seat).player] }));
  const start = () => {
    rememberTable(storage, game, trimmed);
    rememberPeople(storage, trimmed);
    commands.start({ game, seats: nameSeats(trimmed), options });
  };
  return (
    <TableSheet
      class="setup"
      game={game}
      title={PAGES[game].about().title}
      sitters={sitters}
      onClose={commands.back}
      footer={
        <>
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
        </>
      }
    >
      <ol class={`seats ${seats.length >= 4 ? 'many' : ''}`}>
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
        {inOneParagraph([text.opens, people === 0 ? text.show : people > 1 ? text.shared : text.alone])}
      </p>
      <HouseRulesButton game={game} />
    </TableSheet>
  );
}
