import { expect, test } from 'vitest';
import { dailySave } from '../../src/app/daily.ts';
import { journeySave, tableAt } from '../../src/app/journey.ts';
import { hintCost } from '../../src/app/progress/hint-cost.ts';
import { addProgress } from '../../src/storage/journey.ts';
import { newSave } from '../../src/storage/saves.ts';
import { openTab } from '../app/open-tab.ts';
import { GAMES, recordOf } from '../browser/helpers/records.ts';

const storage = openTab();

test.each(GAMES)('a hint in %s has a cost only while there is something to lose', (game) => {
  const record = recordOf(game, ['human', 'easy']);
  const saves = [
    journeySave(storage, game, 1),
    newSave(record, 'lesson'),
    dailySave(storage, game, '2027-01-05'),
    newSave(record),
  ];
  expect(saves.map((save) => hintCost(storage, save))).toEqual(['feats', 'feats', 'medal', null]);
  expect(saves.map((save) => hintCost(storage, { ...save, hinted: true }))).toEqual([null, null, null, null]);

  addProgress(storage, game, { reached: 1, stars: tableAt(game, 1).feats.map((name) => ({ table: 1, name, at: 1 })) });
  expect([1, 2].map((table) => hintCost(storage, journeySave(storage, game, table)))).toEqual([null, 'feats']);
});
