import houseChanges from './house-changes.json' with { type: 'json' };
import { type Network, networkOf, withChanges } from './network/run.ts';
import { networked } from './players/networked.ts';
import { changesCards } from './table/box.ts';
import { botOf } from './table/from-view.ts';
import weights from './weights.json' with { type: 'json' };

/** Two players have weights of their own, as what wins against one rival loses against three. */
function byPlayers(weightsOf: (name: 'duel' | 'crowd') => readonly number[]): Network {
  const made: Partial<Record<keyof typeof weights, Network>> = {};
  return (table) => {
    const name = table.players === 2 ? 'duel' : 'crowd';
    made[name] ??= networkOf(weightsOf(name));
    return made[name](table);
  };
}

const standard = byPlayers((name) => weights[name]);
const house = byPlayers((name) => withChanges(weights[name], houseChanges[name]));

/** Another limit needs no other weights, as the network is told only how far off the end is. */
export const masterNetwork: Network = (table) => (changesCards(table.options) ? house : standard)(table);

/** Reads claims and each rival's record with a trained network, and mixes its moves. */
export const master = botOf(networked(masterNetwork));
