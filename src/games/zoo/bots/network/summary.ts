import { CARDS } from '../../engine/cards.ts';
import { SPECIES } from '../table/actions.ts';
import type { Simulation } from '../table/simulation.ts';
import { joined, NO_CARDS } from '../table/tally.ts';
import type { Turn } from '../table/turn.ts';

/** A claim with a face-up card says as much of the hidden ones as a claim without a card. */
export const secretSource = ({ from, isOpen }: Turn) => (isOpen ? null : from);

/** What one side's claims of one animal add up to in this round. */
export class Claims {
  fromHand = 0;
  fromDeck = 0;
  withoutCard = 0;
  jumps = 0;
  highest = 0;
  /** How many came from the seat before the one to act, and from the seat after it. */
  byLast = 0;
  byNext = 0;
}

const [WILD_ONE, WILD_TWO] = [CARDS.indexOf('wild1'), CARDS.indexOf('wild2')];

/** Moves the copies of each animal that the rules make wild to the nearest wild card. */
function countAsWilds(copies: number[], { box }: Simulation): void {
  for (let id = 0; id < 3 * SPECIES; id++) {
    const card = box.kinds[id];
    if (!card || card.animal >= 0) continue;
    const wild = card.count === 1 ? WILD_ONE : WILD_TWO;
    copies[wild] = (copies[wild] ?? 0) + (copies[id] ?? 0);
    copies[id] = 0;
  }
}

/** The round and the cards as the seat to act knows them, gathered in one pass for the features. */
export class Summary {
  /** By card id: how many the hand holds, and the kind's share of the unseen cards. */
  readonly held = CARDS.map(() => 0);
  readonly unseen: number[];
  hand = NO_CARDS;
  /** By animal. */
  readonly rivals: Claims[] = [];
  readonly own: Claims[] = [];
  /** How many of the pile's cards rivals put there face down, and how many of those came from the deck. */
  hidden = 0;
  hiddenDrawn = 0;
  ownDrawn = 0;

  constructor(table: Simulation) {
    const { toAct, players, last } = table;
    for (const card of table.hand) {
      this.held[card.id] = (this.held[card.id] ?? 0) + 1;
      this.hand = joined(this.hand, card);
    }
    const copies = table.unseen();
    countAsWilds(copies, table);
    const total = copies.reduce((all, each) => all + each) || 1;
    this.unseen = copies.map((each) => each / total);

    for (let animal = 0; animal < SPECIES; animal++) {
      this.rivals.push(new Claims());
      this.own.push(new Claims());
    }
    for (const turn of table.turns) {
      const { seat, animal, count, jump } = turn;
      const from = secretSource(turn);
      const claims = (seat === toAct ? this.own : this.rivals)[animal];
      if (!claims) continue;
      if (from === 'hand') claims.fromHand++;
      else if (from === 'deck') claims.fromDeck++;
      else claims.withoutCard++;
      claims.jumps += jump;
      claims.highest = count;
      if (seat === last?.seat) claims.byLast++;
      if (seat === (toAct + 1) % players) claims.byNext++;
      if (from && seat !== toAct) this.hidden++;
      if (from === 'deck' && seat !== toAct) this.hiddenDrawn++;
      if (from === 'deck' && seat === toAct) this.ownDrawn++;
    }
  }
}
