import { catalogue } from '../catalogue.ts';

export const rulingsText = catalogue('rulingsText', {
  rulings: 'Our rulings',
  note: 'The published summaries leave these open, so the answers are ours.',
  tag: 'Our ruling',
});
