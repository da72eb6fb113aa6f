import { networkOf } from './network/run.ts';
import { networked } from './players/networked.ts';
import { botOf } from './table/from-view.ts';
import weights from './weights.json' with { type: 'json' };

export const masterNetwork = networkOf(weights);

/** Reads claims and each rival's record with a trained network, and mixes its moves. */
export const master = botOf(networked(masterNetwork));
