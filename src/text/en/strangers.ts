import { catalogue } from '../catalogue.ts';

/** What strangers are called at a public table. A table and a record hold the English name, which is also the key. */
export const STRANGER_NAMES = {
  Acorn: 'Acorn',
  Bamboo: 'Bamboo',
  Breeze: 'Breeze',
  Cocoa: 'Cocoa',
  Comet: 'Comet',
  Coral: 'Coral',
  Ginger: 'Ginger',
  Kite: 'Kite',
  Lantern: 'Lantern',
  Lemon: 'Lemon',
  Mango: 'Mango',
  Maple: 'Maple',
  Mint: 'Mint',
  Noodle: 'Noodle',
  Pudding: 'Pudding',
  Willow: 'Willow',
};

export const strangerNames = catalogue('strangerNames', STRANGER_NAMES);

/** A name from a public table, in the current language. */
export function strangerName(name: string): string {
  return Object.entries(strangerNames()).find(([english]) => english === name)?.[1] ?? name;
}
