import { violationsOn } from './helpers/axe.ts';
import { open } from './helpers/page.ts';
import { TOURS } from './helpers/screens.ts';
import { expect, test } from './helpers/test.ts';

test.use({ reducedMotion: 'reduce' });

for (const [place, tour] of Object.entries(TOURS)) {
  test(`axe finds nothing in ${place}`, async ({ page }) => {
    const found = [];
    await open(page);
    await tour(page, async (stop) => {
      for (const violation of await violationsOn(page)) found.push(`${stop}: ${violation}`);
    });
    expect(found).toEqual([]);
  });
}
