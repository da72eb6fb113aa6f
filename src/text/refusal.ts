import { refusalText, tableText } from '../../generated/text/page.ts';
import { MAX_SEED, MIN_PLAYERS } from '../core/checks.ts';
import { lastOf } from '../core/lists.ts';
import { MAX_NAME_LENGTH, PLAYER_KINDS } from '../core/players.ts';
import { LATEST_RECORD_FORMAT, MAX_MOVES } from '../core/record.ts';
import type { Causes, Refusal } from '../core/refusal.ts';
import { GAME_IDS } from '../core/rules.ts';

const limits = () => ({
  maxMoves: MAX_MOVES,
  maxSeed: MAX_SEED,
  maxName: MAX_NAME_LENGTH,
  minSeats: MIN_PLAYERS,
  format: LATEST_RECORD_FORMAT,
  games: GAME_IDS.slice(0, -1).join(tableText().comma),
  lastGame: lastOf(GAME_IDS),
  players: PLAYER_KINDS.join(tableText().comma),
});

/** Each cause must have a message, which takes nothing but that cause's details and the limits. */
type Sentences = {
  readonly [Code in keyof Causes]: string | ((values: Causes[Code] & ReturnType<typeof limits>) => string);
};

/** Why a record or an address was refused, for the page and the command line alike. */
export function explainRefusal({ code, details }: Refusal): string {
  const sentence = (refusalText() satisfies Sentences)[code];
  return typeof sentence === 'string' ? sentence : Reflect.apply(sentence, undefined, [{ ...limits(), ...details }]);
}
