/** Why the server, or the client on its behalf, said no. Nothing has changed then. */
export const REFUSALS = {
  stale: 'The move is stale: the match has moved on since it was chosen.',
  'not-your-turn': 'It is not your turn.',
  illegal: 'The move is illegal.',
  'too-long': 'This match or table has gone on as long as it can.',
  unavailable: 'The server’s database cannot store anything now.',
  'no-table': 'There is no table with that code.',
  'wrong-token': 'That token holds no seat at this table.',
  'wrong-version': 'The server runs another version of the game.',
  'not-seated': 'Only someone with a seat can do that, and you are a spectator.',
  'not-host': 'Only the host can do that.',
  'not-allowed': 'This kind of table does not allow that.',
  'not-started': 'The match has not begun.',
  started: 'The match has already begun.',
  paused: 'The host has paused the match.',
  'not-over': 'The match is not over.',
  'table-full': 'The table is full.',
  'seat-count': 'The game does not take that number of seats.',
  'no-seat': 'There is no such seat.',
  'kept-out': 'The host does not let you sit down at this table.',
  'wrong-pass': 'That pass is wrong, has been used or has run out.',
  'has-seat': 'You have another seat at this table.',
  'not-idle': 'That player has not kept the table waiting.',
  'bad-name': 'A name must be 1 to 24 characters, and not all blank.',
  'rude-name': 'The server’s filter does not allow that name.',
  malformed: 'The request is malformed.',
  'too-big': 'The request is too big.',
  'too-fast': 'A rate limit has been reached.',
  'server-full': 'The server has no room for more. Try again in a minute.',
  damaged: 'The server cannot read this table any more.',
  unreachable: 'The server cannot be reached.',
  closed: 'The connection has been closed. A request that was on its way then may still have been stored.',
} as const;

export type RefusalCode = keyof typeof REFUSALS;

/** What each rate limit counts. */
export const RATES = {
  connections: 'connections from this address',
  newTables: 'new tables from this address',
  wrongCodes: 'wrong codes from this address',
  requests: 'requests',
  reactions: 'reactions',
} as const;

export type Rate = keyof typeof RATES;

/** Goes with `too-fast`. */
export interface LimitReached {
  readonly rate: Rate;
  readonly waitSeconds: number;
}

export class OnlineError extends Error {
  override readonly name = 'OnlineError';
  readonly code: RefusalCode;
  readonly limit: LimitReached | undefined;

  constructor(code: RefusalCode, { detail, limit }: { detail?: string; limit?: LimitReached } = {}) {
    const wait = limit && `There have been too many ${RATES[limit.rate]}: wait ${limit.waitSeconds} s.`;
    super([REFUSALS[code], detail, wait].filter(Boolean).join(' '));
    this.code = code;
    this.limit = limit;
  }
}
