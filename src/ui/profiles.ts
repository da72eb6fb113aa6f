import { botNames, commonText } from '../../generated/text/page.ts';
import { type CharacterId, FREE_FACES, isPersonFace, isRival, RIVAL_FACES, RIVALS } from '../core/characters.ts';
import { itemAt } from '../core/lists.ts';
import { characters, comparableName, type PlayerKind, peopleAt, type SeatEntry } from '../core/players.ts';
import { BOT_NAMES } from '../text/names.ts';
import { contained, isolated } from './name-text.ts';

// The names that a record holds for people who gave none. The page shows them in its own language.
const SOLE_PERSON = 'You';
const numberedPerson = (number: number) => `Player ${number}`;

/** The narrowest plate shows about this many characters of a name. */
const ALWAYS_SHOWN = 3;

/** A seat as the page shows it. No two at a table have the same name or the same face. */
export interface Profile {
  /** Safe to put in any sentence. It may hold marks of direction, which `plain` takes out. */
  readonly name: string;
  readonly face: CharacterId;
  readonly player: PlayerKind;
  /** The only person who plays on this device, whom the page may address as "you". */
  readonly isYou: boolean;
  /** The first character that tells this name from another which starts alike. A shortened name keeps it. */
  readonly differsAt?: number;
}

/** Gives every seat without a name that can be seen one that no other seat has. */
export function nameSeats(seats: readonly (Partial<SeatEntry> & Pick<SeatEntry, 'player'>)[]): SeatEntry[] {
  const taken = new Set(seats.map(({ name }) => comparableName(name)));
  const isSpare = (rival: CharacterId) => !seats.some(({ face }) => face === rival);
  const people = seats.filter(({ player }) => player === 'human');
  return seats.map((seat) => {
    const { name, player, face, habit } = seat;
    const named = (chosen: string) => ({ name: chosen, player, ...(face && { face }), ...(habit && { habit }) });
    if (name && comparableName(name)) return named(name);
    const forPerson = people.length === 1 ? SOLE_PERSON : numberedPerson(people.indexOf(seat) + 1);
    const choices =
      player === 'human'
        ? [forPerson, ...seats.map((_, index) => numberedPerson(index + 1))]
        : [...(isRival(face) ? [face] : []), ...RIVALS[player].filter(isSpare)].map((rival) => BOT_NAMES[rival]);
    const chosen = choices.find((choice) => !taken.has(comparableName(choice))) ?? forPerson;
    taken.add(comparableName(chosen));
    return named(chosen);
  });
}

const rivalNamed = (name: string) => RIVAL_FACES.find((rival) => BOT_NAMES[rival] === name);

/** A seat has the face that it chose or that goes with its name, or else a spare one. */
export function facesOf(seats: readonly SeatEntry[]): CharacterId[] {
  const wishes = seats.map(({ name, player, face }) =>
    player === 'human' ? (isPersonFace(face) ? face : undefined) : isRival(face) ? face : rivalNamed(name),
  );
  const faces: (CharacterId | undefined)[] = wishes.map((wish, seat) =>
    wishes.indexOf(wish) === seat ? wish : undefined,
  );
  // Spare faces go by name and not by seat, so that everyone keeps theirs through a rematch.
  const byName = [...seats.entries()].sort(([, first], [, second]) => (first.name < second.name ? -1 : 1));
  for (const [seat, { player }] of byName) {
    const spares: readonly CharacterId[] = player === 'human' ? FREE_FACES : RIVALS[player];
    faces[seat] ??= spares.find((spare) => !faces.includes(spare));
  }
  return faces.map((face) => face ?? FREE_FACES[0]);
}

function shownName({ name, player }: SeatEntry, personNumber: number, people: number): string {
  const text = commonText();
  const isYou = [SOLE_PERSON, text.you].some((you) => comparableName(you) === comparableName(name));
  if (player !== 'human') {
    const rival = rivalNamed(name);
    return rival ? botNames()[rival] : isYou ? text.players[player] : contained(name);
  }
  if (isYou) return people === 1 ? text.you : text.player({ number: personNumber });
  const number = /^Player (\d)$/.exec(name)?.[1];
  return number ? text.player({ number: Number(number) }) : contained(name);
}

/** The second Sam is "Sam 2". */
function numbered(names: readonly string[]): string[] {
  const taken = new Set(names.map(comparableName));
  return names.map((name, seat) => {
    if (names.findIndex((other) => comparableName(other) === comparableName(name)) === seat) return name;
    let number = 2;
    while (taken.has(comparableName(`${name} ${number}`))) number++;
    taken.add(comparableName(`${name} ${number}`));
    return `${name} ${number}`;
  });
}

function differsAt(name: string, names: readonly string[]): Pick<Profile, 'differsAt'> {
  const own = characters(name);
  const shared = names.map((other) => {
    const theirs = characters(other);
    return own.findIndex((character, index) => character !== theirs[index]);
  });
  const longest = Math.max(...shared);
  return longest < ALWAYS_SHOWN ? {} : { differsAt: longest };
}

/** `mine` lists the seats that are played on this device. */
export function profilesOf(entries: readonly SeatEntry[], mine: readonly number[] = peopleAt(entries)): Profile[] {
  const seats = nameSeats(entries);
  const people = peopleAt(seats);
  const faces = facesOf(seats);
  const names = numbered(seats.map((entry, seat) => shownName(entry, people.indexOf(seat) + 1, people.length)));
  return seats.map(({ player }, seat) => {
    const name = itemAt(names, seat);
    const isYou = mine.length === 1 && mine[0] === seat;
    const alike = names.filter((other) => other !== name && other.startsWith(name.slice(0, ALWAYS_SHOWN)));
    return {
      name: isolated(name),
      face: itemAt(faces, seat),
      player,
      isYou,
      ...(alike.length > 0 && differsAt(name, alike)),
    };
  });
}

/** The same profile in someone else's match, where nobody is "you". */
export function asStranger(profile: Profile): Profile {
  return {
    ...profile,
    isYou: false,
    name: profile.name === commonText().you ? commonText().player({ number: 1 }) : profile.name,
  };
}
