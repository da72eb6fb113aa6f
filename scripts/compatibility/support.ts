import { createRequire } from 'node:module';
import type { CompatData, Identifier } from '@mdn/browser-compat-data';
import { OLDEST_BROWSERS } from './oldest-browsers.ts';

const data: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

const isAtMost = (version: string, limit: string) =>
  version !== 'preview' && version.replace('≤', '').localeCompare(limit, 'en', { numeric: true }) <= 0;

/**
 * Those of the oldest browsers that lack a feature, by MDN's data. The path is MDN's, such as `api`, `AbortSignal`,
 * `any_static`. What MDN does not list, none lacks.
 */
export function browsersWithout(area: 'api' | 'css', ...path: string[]): string[] {
  const support = path.reduce<Identifier | undefined>((parent, name) => parent?.[name], data[area])?.__compat?.support;
  if (!support) return [];
  return Object.entries(OLDEST_BROWSERS).flatMap(([browser, oldest]) => {
    const statements = [support[browser as keyof typeof support] ?? []].flat();
    // The build adds the prefixes that styles need.
    const isSupported = statements.some(
      ({ version_added: added, flags, prefix, alternative_name: otherName }) =>
        added && isAtMost(added, oldest) && !flags && (area === 'css' || !(prefix || otherName)),
    );
    return isSupported ? [] : [`${browser} ${oldest}`];
  });
}
