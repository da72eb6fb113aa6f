import type { Random } from '../../../src/core/rules.ts';
import { counter } from '../../../src/games/zoo/bots/players/counter.ts';
import { sampler } from '../../../src/games/zoo/bots/players/sampler.ts';
import { SOUND } from '../../../src/games/zoo/bots/players/styles.ts';
import { thrifty } from '../../../src/games/zoo/bots/players/thrifty.ts';
import type { Policy } from '../../../src/games/zoo/bots/table/simulation.ts';
import { anyOf } from '../../any-of.ts';
import { bluffing, calling, drawing, jumping, planting } from '../rivals/quirks.ts';

/** Few guesses make a sampler cheap, and only a little weaker. */
const GUESSES = 24;

/** A sampler without quirks: one near `hard`, or one that keeps to its hand and raises by the least. */
export function plainPartner(players: number, random: Random): Policy {
  const suspicion = -0.2 + 0.2 * random();
  if (random() < 0.5) {
    return sampler({ ...SOUND, guesses: GUESSES, suspicion, curiosity: -1, thrift: -0.05, pressure: -0.01 });
  }
  const sound = sampler({ ...SOUND, guesses: 2 * GUESSES, suspicion: suspicion - 0.05, urgency: 0.005 * random() });
  return players > 2 ? thrifty(sound) : sound;
}

/** A rival made up for one game, so that the learner must read each one rather than know it. */
export function sparringPartner(random: Random): Policy {
  const between = (low: number, high: number) => low + random() * (high - low);
  let player =
    random() < 0.12
      ? counter({
          faith: between(0.5, 2.5),
          hope: between(0, 0.8),
          patience: between(-0.5, 2.5),
          nerve: between(-0.3, 0.8),
          fidget: between(-0.2, 0.4),
        })
      : sampler({
          guesses: GUESSES,
          trust: between(0.05, 1),
          suspicion: between(-0.3, 0.2) + between(-0.25, 0.25),
          pressure: anyOf([-0.01, -0.01, 0.02, 0.1, 0.3], random),
          planting: anyOf([-0.2, 0, 0, 0.05, 0.3], random),
          thrift: anyOf([-1, -0.1, 0, 0.03, 0.2], random),
          curiosity: anyOf([-1, -1, -0.1, 0.05, 0.15, 0.25], random),
          whim: anyOf([0.01, 0.01, 0.1, 0.3, 0.8], random),
        });
  if (random() < 0.2) player = bluffing(player, between(0.1, 0.9));
  if (random() < 0.2) player = jumping(player, between(0.1, 1), anyOf([1, 1, 2, 2, 3, 6], random));
  if (random() < 0.12) player = planting(player, between(0.3, 1.2));
  if (random() < 0.06) player = drawing(player, between(0.2, 1.2));
  if (random() < 0.08) player = calling(player, between(0.1, 1.4));
  return player;
}
