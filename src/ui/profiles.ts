import type { PictureName } from '../art/picture-names.ts';
import { itemAt } from '../core/lists.ts';
import { type Level, type PlayerKind, peopleAt, type SeatEntry } from '../core/players.ts';
import { BOT_NAMES, botNames } from '../text/en/cast.ts';
import { commonText } from '../text/en/common.ts';

type BotFace = keyof typeof BOT_NAMES;

/** Each level is a family of six, enough for a full table. They share its habits. */
const FAMILIES: Readonly<Record<Level, readonly BotFace[]>> = {
  easy: ['frog', 'hamster', 'chick', 'pig', 'cow', 'turtle'],
  medium: ['panda', 'monkey', 'penguin', 'dog', 'bear', 'koala'],
  hard: ['owl', 'wolf', 'raccoon', 'tiger', 'eagle', 'shark'],
  master: ['dragon', 'unicorn', 'octopus', 'peacock', 'gorilla', 't-rex'],
};
const PEOPLE_FACES = ['person-1', 'person-5', 'person-2', 'person-6', 'person-4', 'person-3'] as const;

// The names that a record holds for people who gave none. The page shows them in its own language.
const SOLE_PERSON = 'You';
const numberedPerson = (number: number) => `Player ${number}`;

/** A seat as the page shows it. */
export interface Profile {
  readonly name: string;
  readonly face: PictureName;
  readonly player: PlayerKind;
  /** The only person at the table, whom the page may address as "you". */
  readonly isYou: boolean;
}

export const faceOfLevel = (level: Level): PictureName => itemAt(FAMILIES[level], 0);

/** Gives every seat without a name one that no other seat has. */
export function nameSeats(seats: readonly { readonly name?: string; readonly player: PlayerKind }[]): SeatEntry[] {
  const taken = new Set(seats.map(({ name }) => name));
  const people = seats.filter(({ player }) => player === 'human');
  return seats.map((seat) => {
    const { name, player } = seat;
    if (name) return { name, player };
    const forPerson = people.length === 1 ? SOLE_PERSON : numberedPerson(people.indexOf(seat) + 1);
    const choices =
      player === 'human'
        ? [forPerson, ...seats.map((_, index) => numberedPerson(index + 1))]
        : FAMILIES[player].map((face) => BOT_NAMES[face]);
    const chosen = choices.find((choice) => !taken.has(choice)) ?? itemAt(choices, 0);
    taken.add(chosen);
    return { name: chosen, player };
  });
}

function personName(name: string): string {
  const number = /^Player (\d)$/.exec(name)?.[1];
  return name === SOLE_PERSON ? commonText().you : number ? commonText().player(Number(number)) : name;
}

/** Faces follow names, not seats, so that everyone keeps theirs through a rematch. */
export function profilesOf(entries: readonly SeatEntry[]): Profile[] {
  const seats = nameSeats(entries);
  const people = peopleAt(seats).sort((first, second) =>
    itemAt(seats, first).name < itemAt(seats, second).name ? -1 : 1,
  );
  const names = new Set(seats.map(({ name }) => name));
  const lent = new Set<BotFace>();
  return seats.map(({ name, player }, seat) => {
    if (player === 'human') {
      const face = itemAt(PEOPLE_FACES, people.indexOf(seat) % PEOPLE_FACES.length);
      return { name: personName(name), face, player, isYou: people.length === 1 };
    }
    const family = FAMILIES[player];
    const own = family.find((face) => BOT_NAMES[face] === name);
    const face = own ?? family.find((spare) => !names.has(BOT_NAMES[spare]) && !lent.has(spare)) ?? itemAt(family, 0);
    lent.add(face);
    return { name: own ? botNames()[own] : name, face, player, isYou: false };
  });
}

/** The same profile in someone else's match, where nobody is "you". */
export function asStranger(profile: Profile): Profile {
  return { ...profile, isYou: false, name: profile.name === commonText().you ? commonText().player(1) : profile.name };
}

/** A name for the middle of a sentence: null where the catalogue should say "you" or "your". */
export function nameOrYou({ name, isYou }: Profile): string | null {
  return isYou ? null : name;
}
