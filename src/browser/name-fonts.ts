import href from '../../generated/fonts/typed-names/typed-names.css?url';

let link: HTMLLinkElement | undefined;

/**
 * For a page that shows names typed on other devices, whose scripts this one may have no font for. The browser then
 * fetches a file when it meets one of its characters. It is a link, since an import that fails would count as a fault.
 */
export function linkNameFonts(): void {
  if (link?.isConnected) return;
  link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
  link.addEventListener('error', () => link?.remove());
  document.head.append(link);
}
