const serverTag = () => document.querySelector<HTMLMetaElement>('meta[name="abra-zoo-server"]');

/** The server for online play, or null if this copy has none. The build names it, or else `abra-zoo serve` does. */
export function onlineServer(): string | null {
  const named = import.meta.env.ABRA_ZOO_SERVER || serverTag()?.content;
  return named ? new URL(named, document.baseURI).href : null;
}

/** Whether this copy is published apart from its server, so that a reload need not bring the server's version. */
export const isStaticCopy = () => Boolean(import.meta.env.ABRA_ZOO_SERVER);

/** This page's address for phones on its network, when it was opened at a loopback address that they cannot reach. */
export function addressForPhones(): string | null {
  return serverTag()?.dataset.phones ?? null;
}
