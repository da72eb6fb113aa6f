import { actionButton } from './page.ts';
import { expect } from './test.ts';

/** Presses the globe that is on top, and then a language's name. */
export async function chooseLanguage(page, tag) {
  await actionButton(page, 'language').last().click();
  await actionButton(page, `language-${tag}`).click();
  await expect(page.locator('html')).toHaveAttribute('lang', tag);
  await expect(actionButton(page, `language-${tag}`)).toHaveCount(0);
  // The browser's history follows a moment later.
  await page.waitForFunction(() => history.state.depth < history.state.steps.length);
}
