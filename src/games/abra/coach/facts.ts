import type { AbraCard, Pile } from '../engine/cards.ts';
import type { Fate } from '../engine/odds.ts';

/** Exact chances from 0 to 1, by the cards that the player could count. */
interface Odds {
  readonly pile: Pile;
  /** Of failing on this turn. With a potion, of both cards failing. */
  readonly risk: number;
  /** Of reaching a new diploma on this turn. With a potion, of either card bringing one. */
  readonly diplomaChance: number;
  /** The total on which a rival is sure to end the game, if one is. */
  readonly toBeat: number | null;
}

interface Offer {
  readonly diploma: number;
  /** What taking it scores now, with the cats and the feather. */
  readonly points: number;
}

/** What a pile is likelier to give than any other pile is. */
export type Prize = 'wool' | 'feather' | 'potions' | 'rabbits';

/** What there is to say for a move. */
export type AbraFacts =
  /** `safest`: some piles are riskier, none less so. `likeliest`: a diploma can come, and from no pile more often. */
  | (Odds & {
      readonly reason: 'draw';
      readonly safest: boolean;
      readonly likeliest: boolean;
      readonly prize: Prize | null;
    })
  /** A draw of the card that the player's potion left on top. */
  | { readonly reason: 'knownTop'; readonly pile: Pile; readonly card: AbraCard; readonly fate: Fate }
  | (Odds & { readonly reason: 'potion' })
  /** `left` stays on top of the pile. */
  | { readonly reason: 'keep'; readonly card: AbraCard; readonly fate: Fate; readonly left: AbraCard }
  /** `nextRisk`: the lowest risk of failing on the next card, as the piles lie now. */
  | (Offer & { readonly reason: 'take' | 'decline'; readonly nextRisk: number })
  /** A take that ends the game there and then, with this player's `total` on top, alone or level with a rival. */
  | (Offer & { readonly reason: 'winsGame' | 'sharesWin'; readonly total: number })
  /** A decline, where the diploma would leave the player's `total` short of one that a rival is sure to end the game on. */
  | (Offer & { readonly reason: 'notEnough'; readonly total: number; readonly rivalTotal: number });
