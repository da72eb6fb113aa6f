import { expect, onTestFinished, test, vi } from 'vitest';
import { describeTableRefusal } from '../../src/app/online/refusal.ts';

test('only a page that its server serves is promised that a reload will mend a change of version', () => {
  const promise = 'Reload the page to go on';
  expect(describeTableRefusal('wrong-version')).toContain(promise);
  vi.stubEnv('ABRA_ZOO_SERVER', 'https://tables.example.com');
  onTestFinished(() => vi.unstubAllEnvs());
  expect(describeTableRefusal('wrong-version')).not.toContain(promise);
  expect(describeTableRefusal('wrong-version')).toContain('has yet to be updated');
});
