import bothGames from '../art/assets/logo.svg?url';
import type { GameId } from '../core/rules.ts';

const ownLogos = import.meta.glob<string>('./*/assets/logo.svg', { query: '?url', import: 'default', eager: true });

/** Every logo has this size, so a page can keep its room before it arrives. */
export const LOGO_SIZE = { width: 636, height: 212 };

/** The product's logo, or one game's own. */
export const logoUrl = (game?: GameId): string => ownLogos[`./${game}/assets/logo.svg`] ?? bothGames;
