import { AxeBuilder } from '@axe-core/playwright';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** A line for each rule that the page breaks. */
export async function violationsOn(page) {
  // The legacy mode opens no second page, and there are no frames that would need one.
  const { violations } = await new AxeBuilder({ page }).withTags(WCAG_22_AA).setLegacyMode().analyze();
  return violations.map(({ id, nodes }) => `${id} in ${nodes.length}, as ${nodes[0].html}`);
}
