import { type Network, networkOf } from './network/run.ts';
import { networked } from './players/networked.ts';
import { botOf } from './table/from-view.ts';
import weights from './weights.json' with { type: 'json' };

const [duel, crowd] = [networkOf(weights.duel), networkOf(weights.crowd)];

/** Two players have weights of their own, as what wins against one rival loses against three. */
export const masterNetwork: Network = (table) => (table.players === 2 ? duel : crowd)(table);

/** Reads claims and each rival's record with a trained network, and mixes its moves. */
export const master = botOf(networked(masterNetwork));
