import * as v from 'valibot';
import { BadOption, houseRules } from '../core/options.ts';
import { LEVELS, PLAYER_KINDS } from '../core/players.ts';
import { GAME_IDS } from '../core/rules.ts';
import { GAMES } from '../games/registry.ts';
import { PASS_LENGTH } from '../protocol/codes.ts';
import { MAX_CUP_MATCHES, MIN_CUP_MATCHES } from '../protocol/cup.ts';
import { MAX_LESSON_CHOICES } from '../protocol/lesson.ts';
import { type Answer, MAX_MOVES_AT_ONCE, type Request } from '../protocol/messages.ts';
import { MAX_TURN_SECONDS, MIN_TURN_SECONDS, REACTIONS, ROLES } from '../protocol/table.ts';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const game = v.picklist(GAME_IDS);
const face = v.optional(v.pipe(v.string(), v.regex(/^[\w-]{1,24}$/)));
const person = { name: v.string(), face };
const id = v.pipe(v.string(), v.regex(/^[\w-]{8,32}$/));
const turnSeconds = v.nullable(v.pipe(count, v.minValue(MIN_TURN_SECONDS), v.maxValue(MAX_TURN_SECONDS)));
const cupLength = v.pipe(count, v.minValue(MIN_CUP_MATCHES), v.maxValue(MAX_CUP_MATCHES));
const moves = v.pipe(v.array(v.pipe(v.string(), v.maxLength(64))), v.minLength(1), v.maxLength(MAX_MOVES_AT_ONCE));
const experience = v.object({ newTo: v.pipe(v.array(game), v.maxLength(GAME_IDS.length)), isLearning: v.boolean() });

const REQUEST = v.variant('type', [
  v.object({ id, type: v.literal('move'), match: count, moveCount: count, moves }),
  v.object({ id, type: v.literal('open'), code: v.string(), role: v.optional(v.picklist(ROLES)) }),
  v.object({ id, type: v.literal('setRole'), role: v.picklist(['table', 'hand']) }),
  v.object({ id, type: v.literal('shown'), match: count, moveCount: count }),
  v.object({ id, type: v.literal('shownCue'), cue: v.string() }),
  v.object({ id, type: v.literal('guess'), match: count, moveCount: count, isTrue: v.boolean() }),
  v.object({ id, type: v.literal('pause'), isPaused: v.boolean() }),
  v.object({
    id,
    type: v.literal('create'),
    game,
    seats: v.array(v.picklist(PLAYER_KINDS)),
    options: v.optional(v.unknown()),
  }),
  v.object({ id, type: v.literal('host'), game, ...person }),
  v.object({ id, type: v.literal('find'), game, face }),
  v.object({ id, type: v.literal('sync') }),
  v.object({ id, type: v.literal('setExperience'), experience }),
  v.object({ id, type: v.literal('beginLesson'), game }),
  v.object({ id, type: v.literal('answerLesson'), step: count, choice: v.pipe(count, v.ltValue(MAX_LESSON_CHOICES)) }),
  v.object({ id, type: v.literal('passLessonStep'), step: count }),
  v.object({ id, type: v.literal('skipLesson') }),
  v.object({ id, type: v.literal('react'), reaction: v.picklist(REACTIONS) }),
  v.object({ id, type: v.picklist(['sit', 'rename']), ...person }),
  v.object({ id, type: v.picklist(['leave', 'stepOut', 'back', 'start', 'acceptBots', 'endMatch']) }),
  v.object({ id, type: v.picklist(['offerSeat', 'takeSeat']), pass: v.pipe(v.string(), v.length(PASS_LENGTH)) }),
  v.object({ id, type: v.literal('lock'), isLocked: v.boolean() }),
  v.object({ id, type: v.literal('addBot'), level: v.picklist(LEVELS) }),
  v.object({ id, type: v.literal('moveSeat'), seatId: count, to: count }),
  v.object({ id, type: v.picklist(['removeSeat', 'letIn', 'giveToBot']), seatId: count }),
  v.object({ id, type: v.literal('setOptions'), options: v.object({ turnSeconds, hints: v.boolean() }) }),
  v.object({ id, type: v.literal('setHouseRules'), game, options: v.unknown() }),
  v.object({
    id,
    type: v.literal('planCup'),
    plan: v.nullable(v.object({ length: cupLength, alternates: v.boolean() })),
  }),
  v.object({ id, type: v.picklist(['stage', 'chooseGame', 'rematch']), game }),
]);

/** Only the game's own schema knows its house rules. */
function withHouseRulesChecked(request: v.InferOutput<typeof REQUEST>): Request | Answer {
  if (request.type !== 'create' && request.type !== 'setHouseRules') return request;
  try {
    return { ...request, options: houseRules(GAMES[request.game].engine.options, request.options) };
  } catch (error) {
    if (!(error instanceof BadOption)) throw error;
    return { refusal: 'malformed', detail: error.message };
  }
}

/** The request without any field that it should not have, or the answer that names its fault. */
export function readRequest(message: unknown): Request | Answer {
  const result = v.safeParse(REQUEST, message, { abortEarly: true });
  if (result.success) return withHouseRulesChecked(result.output);
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  if (field === null) return { refusal: 'malformed' };
  const wanted = issue.type === 'picklist' || issue.type === 'string' ? `: it must be ${issue.expected}` : '';
  return { refusal: 'malformed', detail: `Its "${field}" is wrong${wanted}.` };
}
