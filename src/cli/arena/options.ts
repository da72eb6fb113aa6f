import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { MIN_PLAYERS, quote } from '../../core/checks.ts';
import { isOneOf } from '../../core/lists.ts';
import type { Options } from '../../core/options.ts';
import { parseGame, parseOptions, parseSeed } from '../../core/parse-record.ts';
import { LEVELS } from '../../core/players.ts';
import type { GameId } from '../../core/rules.ts';
import { GAMES } from '../../games/registry.ts';

export interface Contest {
  readonly game: GameId;
  /** Levels and paths, as they were typed. */
  readonly bots: readonly string[];
  readonly games: number;
  readonly seed: number;
  /** The house rules. */
  readonly options?: Options;
  /** The folder that gets every game's record. */
  readonly saveIn?: string;
}

export interface ArenaOptions {
  readonly contest: Contest;
  readonly jobs: number;
  readonly json: boolean;
}

const MOST_GAMES = 1_000_000_000;
const MOST_JOBS = 256;

function parseCount(flag: string, text: string, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
  throw new Error(`--${flag} must be a whole number from 1 to ${most.toLocaleString('en')}, not ${quote(text)}.`);
}

function parseBot(text: string): string {
  if (isOneOf(LEVELS, text.toLowerCase())) return text.toLowerCase();
  if (statSync(text, { throwIfNoEntry: false })?.isFile()) return text;
  throw new Error(`There is no bot "${text}": a bot is ${LEVELS.join(', ')}, or the path of an ES module.`);
}

function parseHouseRules(game: GameId, typed: readonly string[]): Options {
  const entries = typed.map((text) => {
    const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
    if (name === undefined) throw new Error(`--option takes NAME=VALUE, not ${quote(text)}.`);
    return [name, value];
  });
  return parseOptions(Object.fromEntries(entries), GAMES[game].engine.options);
}

export function parseArguments(args: string[]): ArenaOptions {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      games: { type: 'string', default: '100' },
      seed: { type: 'string', default: '1' },
      jobs: { type: 'string', default: String(Math.min(availableParallelism(), MOST_JOBS)) },
      option: { type: 'string', multiple: true, default: [] },
      save: { type: 'string' },
      json: { type: 'boolean', default: false },
    },
  });
  const [gameName, ...bots] = positionals;
  if (gameName === undefined) throw new Error('Name a game and its bots: abra-zoo arena GAME BOT BOT…');
  const game = parseGame(gameName);
  const { maxPlayers } = GAMES[game].engine;
  if (bots.length < MIN_PLAYERS || bots.length > maxPlayers) {
    throw new Error(`The game ${game} takes ${MIN_PLAYERS} to ${maxPlayers} bots, not ${bots.length}.`);
  }
  const games = parseCount('games', values.games, MOST_GAMES);
  const options = parseHouseRules(game, values.option);
  return {
    contest: { game, bots: bots.map(parseBot), games, seed: parseSeed(values.seed), options, saveIn: values.save },
    jobs: parseCount('jobs', values.jobs, MOST_JOBS),
    json: values.json,
  };
}
