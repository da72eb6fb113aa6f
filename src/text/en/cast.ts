import { catalogue } from '../catalogue.ts';

/** The bots' names by their faces. A record holds the English one, which the page shows in its own language. */
export const BOT_NAMES = {
  frog: 'Pip',
  hamster: 'Nibbles',
  chick: 'Peep',
  pig: 'Truffle',
  cow: 'Clover',
  turtle: 'Pebble',
  panda: 'Bao',
  monkey: 'Momo',
  penguin: 'Nib',
  dog: 'Biscuit',
  bear: 'Honey',
  koala: 'Dozy',
  owl: 'Sage',
  wolf: 'Ash',
  raccoon: 'Bandit',
  tiger: 'Amber',
  eagle: 'Talon',
  shark: 'Finn',
  dragon: 'Ember',
  unicorn: 'Luna',
  octopus: 'Inky',
  peacock: 'Iris',
  gorilla: 'Atlas',
  't-rex': 'Rex',
};

export const botNames = catalogue('botNames', BOT_NAMES);

export const standInText = catalogue('standInText', {
  /** The bot that plays for a person who is away. */
  name: (person: string) => `${person}’s bot`,
});
