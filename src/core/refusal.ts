import { MAX_SEED, MIN_PLAYERS } from './checks.ts';
import { MAX_NAME_LENGTH, PLAYER_KINDS } from './players.ts';
import { MAX_MOVES, RECORD_FORMAT } from './record.ts';
import { GAME_IDS } from './rules.ts';

/** Why a record or an address was refused, in English. The page's catalogue has the same causes in each language. */
export const CAUSES = {
  empty: () => 'The record is empty.',
  tooBig: () => 'The record is larger than 1 MB.',
  tooLong: () => `The record has more than ${MAX_MOVES.toLocaleString('en')} moves.`,
  notText: () => 'The file is not text. If it is a record, save it again as UTF-8.',
  notJson: () => 'The file is not valid JSON, so it is no record: a record starts with "{".',
  cutShort: (line: number) => `The file is not valid JSON: it is cut short, at line ${line}.`,
  trailingComma: (line: number, column: number) =>
    `The file is not valid JSON: remove the comma at line ${line}, column ${column}, which nothing follows.`,
  badJson: (line: number, column: number, found: string) =>
    `The file is not valid JSON at line ${line}, column ${column}, where it has ${found}.`,
  notRecord: () => 'This is JSON, but not the record of a match.',
  missing: (field: string) => `The record has no "${field}".`,
  notList: (field: string) => `The record's "${field}" must be a list.`,
  format: (found: string) => `The record's format is ${found}, and this release reads format ${RECORD_FORMAT}.`,
  game: (found: string) => `There is no game ${found}: the games are ${new Intl.ListFormat('en-GB').format(GAME_IDS)}.`,
  seed: (found: string) => `The seed must be a whole number from 0 to ${MAX_SEED}, not ${found}.`,
  seatCount: (found: number, most: number) => `This game takes ${MIN_PLAYERS} to ${most} seats, not ${found}.`,
  player: (seat: number, found: string) =>
    `The player of seat ${seat} is ${found}, and must be one of ${PLAYER_KINDS.join(', ')}.`,
  name: (seat: number) => `The name of seat ${seat} must be text of up to ${MAX_NAME_LENGTH} characters.`,
  deal: (reason: string) => `The deal is wrong: ${reason}.`,
  move: (number: number, move: string, reason: string) => `Move ${number}, ${move}, is illegal: ${reason}.`,
  standIns: () => `The record's "standIns" must be a list of whole numbers.`,
  unreadable: () => 'That file could not be read.',
  exportFormat: (found: string) => `That export has format ${found}, which this release cannot read.`,
  exportCutShort: () => 'That export is cut short, so nothing was imported. Export it again, and copy the whole file.',
  exportDamaged: () => 'That export is damaged, so nothing was imported.',
  linkFormat: () => 'The link is from a newer release. Reload the page to update it.',
  link: () => 'The link is cut short or damaged: copy all of it and try again.',
};

export type Causes = typeof CAUSES;

type CauseCode = keyof Causes;
type Details = readonly (string | number)[];

/** A code of `CAUSES`, followed by the values that its sentence takes. */
type Cause = { [Code in CauseCode]: [code: Code, ...details: Parameters<Causes[Code]>] }[CauseCode];

const sentence = (causes: Causes, code: CauseCode, details: Details): string =>
  Reflect.apply(causes[code], undefined, details);

/** Input that is not what it should be. Its code and details are plain data, which any language can word. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: CauseCode;
  readonly details: Details;

  constructor(...[code, ...details]: Cause) {
    super(sentence(CAUSES, code, details));
    this.code = code;
    this.details = details;
  }

  explain(causes: Causes): string {
    return sentence(causes, this.code, this.details);
  }
}
