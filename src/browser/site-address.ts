/**
 * The address that shared links start with, without the sharer's own options, or null if there is none to give.
 * Poki and CrazyGames forbid links out, and on itch.io the page's own address is only a file host's.
 */
export function siteAddress(): string | null {
  const { MODE, ABRA_ZOO_SITE, ABRA_ZOO_SERVER } = import.meta.env;
  if (MODE === 'poki' || MODE === 'crazygames') return null;
  return ABRA_ZOO_SITE || (MODE === 'itch' ? ABRA_ZOO_SERVER || null : location.origin + location.pathname);
}
