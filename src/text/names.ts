// Tables and records hold these names, whoever reads them, so they never change. The messages say how each is shown.

/** The bots' names by their faces. */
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

/** What strangers are called at a public table. */
export const STRANGER_NAMES = [
  'Acorn',
  'Bamboo',
  'Breeze',
  'Cocoa',
  'Comet',
  'Coral',
  'Ginger',
  'Kite',
  'Lantern',
  'Lemon',
  'Mango',
  'Maple',
  'Mint',
  'Noodle',
  'Pudding',
  'Willow',
];
