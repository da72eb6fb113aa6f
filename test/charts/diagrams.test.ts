import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CHARTS_PAGE, chartsPage } from '../../scripts/chart-diagrams.ts';

test('the manual’s diagrams are those of the charts (npm run chart-diagrams)', async () => {
  expect(readFileSync(CHARTS_PAGE, 'utf8').replaceAll('\r', '')).toBe(await chartsPage());
});
