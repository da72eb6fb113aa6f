/** The server for online play, or null if this copy has none. `abra-zoo serve` and the build name it in the page. */
export function onlineServer(): string | null {
  const named = document.querySelector<HTMLMetaElement>('meta[name="abra-zoo-server"]')?.content;
  return named ? new URL(named, document.baseURI).href : null;
}
