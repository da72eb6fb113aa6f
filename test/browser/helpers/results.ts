import { expect } from '@playwright/test';

/** The results have one reward at most, this main button, and four others, among them those that the docs promise. */
export async function expectCalmResults(page, main) {
  const results = page.locator('.results');
  await expect(results.locator('.primary')).toHaveAttribute('data-action', main);
  await expect(results.locator('button:not(.primary, .reward)')).toHaveCount(4);
  for (const action of ['review', 'share', 'download-record', 'menu'])
    await expect(results.locator(`[data-action="${action}"]`)).toBeInViewport({ ratio: 1 });
  expect(await results.locator('.reward').count()).toBeLessThanOrEqual(1);
}
