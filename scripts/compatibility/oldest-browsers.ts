/** The oldest browsers that the game supports, by their names in MDN's compatibility data. */
export const OLDEST_BROWSERS = { chrome: '104', firefox: '115', safari: '15.4', safari_ios: '15.4' } as const;

/** The same, as bundlers name them. Newer syntax is rewritten for these, in scripts and in styles. */
export const BUILD_TARGETS = Object.entries(OLDEST_BROWSERS).map(
  ([name, version]) => name.replace('safari_', '') + version,
);
