import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { inflateSync } from 'fflate';
import { INVITED } from '../browser/invitations.ts';
import { SPEEDS } from '../charts/pace.ts';
import { fromBase64Url } from '../core/base64url.ts';
import { MIN_PLAYERS } from '../core/checks.ts';
import { openMatch } from '../core/match.ts';
import { parseGame, parsePlayer, parseRecord, parseSeed } from '../core/parse-record.ts';
import { MAX_RECORD_BYTES, type MatchRecord, newRecord } from '../core/record.ts';
import { Refusal } from '../core/refusal.ts';
import { GAME_IDS, type GameId } from '../core/rules.ts';
import { GAMES } from '../games/registry.ts';
import type { RendererChoice } from '../scene/stage.ts';
import type { Settings } from '../storage/settings.ts';
import type { GameStorage } from '../storage/storage.ts';
import { LANGUAGES } from '../text/language.ts';
import { nearestOf } from '../text/nearest.ts';
import { QUICK_TABLE, seatsFor } from './tables.ts';

/** What an address asks the page to open. */
export type Destination =
  | { readonly kind: 'menu' }
  | { readonly kind: 'privacy' }
  /** The code is as it was typed, and may end in a seat's pass. */
  | { readonly kind: 'table'; readonly code: string; readonly isInvited?: boolean }
  | { readonly kind: 'stage'; readonly code: string }
  /** `isOpenTable`: the address left the seats and the deal to us, so a lesson may come first. */
  | { readonly kind: 'match'; readonly record: MatchRecord; readonly isOpenTable: boolean; readonly toBeat?: number }
  | { readonly kind: 'replay'; readonly record: MatchRecord };

const MATCH_PARAMETERS = ['game', 'seats', 'seed', 'beat', INVITED];
/** It ends where the Base64 does, before any punctuation or tracking parameter that a chat has added. */
const RECORD_FRAGMENT = /^#(match|replay)(?:=|%3D)((?:\d+\.)?(?:[\w+/=-]|%(?:2[BF0]|3D|0[AD]))*)/i;
const SETTING_OPTIONS = { lang: 'language', speed: 'speed', mute: 'muted' } as const;

/** Some mail programs write a link's `=` as `%3D`, and its `&` as `%26`. A value that was escaped on purpose is left so. */
function unescaped(url: URL): URL {
  const mended = new URL(url);
  const parts = url.search.slice(1).split('&');
  mended.search = parts
    .map((part) => (part.includes('=') ? part : part.replace(/%3D|%26/gi, decodeURIComponent)))
    .join('&');
  return mended;
}

/** Links are pasted into sentences, so the last parameter may end in the sentence's punctuation. */
function parameter(url: URL, name: string): string | null {
  return (
    unescaped(url)
      .searchParams.get(name)
      ?.replace(/[\s.,;:!?)\]>'"。，！？）」]+$/, '') ?? null
  );
}

function option<Choice extends string>(url: URL, name: string, choices: readonly Choice[]): Choice | undefined {
  const typed = parameter(url, name)?.trim().toLowerCase();
  return choices.find((choice) => choice.toLowerCase() === typed);
}

/** Any tag of a language that we have will do: `zh`, `zh-Hant`, `en_GB`. */
const languageIn = (url: URL) => nearestOf(LANGUAGES, [parameter(url, 'lang')?.trim() ?? '']);

/** The game that a site owner has asked the menu to show alone. */
export const onlyGameIn = (url: URL): GameId | undefined => option(url, 'only', GAME_IDS);

export function settingsIn(url: URL): Partial<Settings> {
  const language = languageIn(url);
  const speed = option(url, 'speed', SPEEDS);
  return { ...(language && { language }), ...(speed && { speed }), ...(option(url, 'mute', ['1']) && { muted: true }) };
}

/** The address without the options that the player has since chosen otherwise, so that a reload keeps their choice. */
export function withoutOutdatedOptions(url: URL, chosen: Settings): string {
  const [asked, updated] = [settingsIn(url), unescaped(url)];
  for (const [name, field] of Object.entries(SETTING_OPTIONS)) {
    if (field in asked && asked[field] !== chosen[field]) updated.searchParams.delete(name);
  }
  return updated.href;
}

export function rendererIn(url: URL): RendererChoice | null {
  return option(url, 'renderer', ['webgl', 'canvas'] as const) ?? null;
}

/** A share link is `FORMAT.BASE64URL`, of the record deflated. The plain form has no dot. */
export const SHORT_LINK_FORMAT = '1';

function bytesIn(encoded: string): Uint8Array {
  const [, format, packed = ''] = /^(\d+)\.(.*)$/s.exec(encoded) ?? [];
  if (format === undefined) return fromBase64Url(encoded);
  if (format !== SHORT_LINK_FORMAT) throw new Refusal('linkFormat');
  try {
    // Inflating stops filling at one byte past the limit, which the reader then refuses.
    return inflateSync(fromBase64Url(packed), { out: new Uint8Array(MAX_RECORD_BYTES + 1) });
  } catch {
    throw new Refusal('link');
  }
}

function jsonIn(encoded: string): unknown {
  const bytes = bytesIn(encoded);
  if (bytes.length > MAX_RECORD_BYTES) throw new Refusal('tooBig');
  try {
    return JSON.parse(legacyHookDecode(bytes));
  } catch {
    throw new Refusal('link');
  }
}

function tableIn(storage: GameStorage, url: URL, newSeed: () => number): MatchRecord {
  const game = parseGame(parameter(url, 'game'));
  const [seats, seed] = [parameter(url, 'seats'), parameter(url, 'seed')];
  const players = seats === null ? QUICK_TABLE : seats.split(',').map(parsePlayer);
  const { maxPlayers } = GAMES[game].engine;
  if (players.length < MIN_PLAYERS || players.length > maxPlayers) {
    throw new Refusal('seatCount', { found: players.length, most: maxPlayers });
  }
  return newRecord(game, seatsFor(storage, players), seed === null ? newSeed() : parseSeed(seed));
}

/** What follows `#table=` or `#stage=` in a link, or null if it is not that kind of link. */
export function tableCodeIn(link: string, kind: 'table' | 'stage' = 'table'): string | null {
  const [, code] = new RegExp(`#${kind}(?:=|%3D)([^&?]*)`, 'i').exec(link) ?? [];
  return code === undefined ? null : new URLSearchParams(`code=${code}`).get('code');
}

/** Throws a `Refusal` that names what is wrong with the address. */
export function destinationOf(storage: GameStorage, url: URL, newSeed: () => number): Destination {
  const [, kind, encoded = ''] = RECORD_FRAGMENT.exec(url.hash) ?? [];
  if (kind) {
    const record = parseRecord(jsonIn(encoded), GAMES);
    openMatch(GAMES[record.game].engine, record);
    if (kind.toLowerCase() === 'replay') return { kind: 'replay', record };
    const beat = unescaped(url).searchParams.get('beat') ?? '';
    return { kind: 'match', record, isOpenTable: false, ...(/^\d{1,3}$/.test(beat) && { toBeat: Number(beat) }) };
  }
  if (/^#privacy\b/i.test(url.hash)) return { kind: 'privacy' };
  const code = tableCodeIn(url.hash);
  if (code !== null) return { kind: 'table', code, ...(parameter(url, INVITED) && { isInvited: true }) };
  const stageCode = tableCodeIn(url.hash, 'stage');
  if (stageCode !== null) return { kind: 'stage', code: stageCode };
  if (parameter(url, 'game') === null) return { kind: 'menu' };
  return {
    kind: 'match',
    record: tableIn(storage, url, newSeed),
    isOpenTable: parameter(url, 'seats') === null && parameter(url, 'seed') === null,
  };
}

/** The address without what it opened, and with its options. */
export function withoutDestination(url: URL): string {
  const bare = unescaped(url);
  for (const name of MATCH_PARAMETERS) bare.searchParams.delete(name);
  bare.hash = '';
  return bare.href;
}
