import { AxeBuilder } from '@axe-core/playwright';
import { open } from './helpers/page.ts';
import { TOURS } from './helpers/screens.ts';
import { expect, test } from './helpers/test.ts';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

test.use({ reducedMotion: 'reduce' });

for (const [place, tour] of Object.entries(TOURS)) {
  test(`axe finds nothing in ${place}`, async ({ page }) => {
    const found = [];
    await open(page);
    await tour(page, async (stop) => {
      // The legacy mode opens no second page, and there are no frames that would need one.
      const { violations } = await new AxeBuilder({ page }).withTags(WCAG_22_AA).setLegacyMode().analyze();
      for (const { id, nodes } of violations) found.push(`${stop}: ${id} in ${nodes.length}, as ${nodes[0].html}`);
    });
    expect(found).toEqual([]);
  });
}
