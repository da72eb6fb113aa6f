import type { Plugin } from 'vite';
import { bootWordsIn } from './first-words.ts';

/** In `public`. `npm run preview-picture` paints it. */
export const PREVIEW_FILE = 'preview.jpg';
export const PREVIEW_SIZE = [1200, 630] as const;

/** Writes the tags from which chat apps make a link's preview. Some show the picture only if `site` is given. */
export function linkPreview(site: string | undefined): Plugin {
  if (site && !/^https?:\/\/[^\s?#]+$/.test(site)) {
    throw new Error(`ABRA_ZOO_SITE must be an address such as https://example.com/games/, not "${site}".`);
  }
  const folder = site?.replace(/\/[^/]+\.html$|\/$/, '');
  const { description } = bootWordsIn('en');
  const properties = {
    'og:type': 'website',
    'og:title': 'Abra & Zoo',
    'og:description': description,
    'og:image': folder ? `${folder}/${PREVIEW_FILE}` : PREVIEW_FILE,
    'og:image:width': String(PREVIEW_SIZE[0]),
    'og:image:height': String(PREVIEW_SIZE[1]),
    'og:image:alt': 'Animals play cards at a school of magic and at a zoo, under the logo',
  };
  const tags = [
    { name: 'description', content: description },
    { name: 'twitter:card', content: 'summary_large_image' },
    ...Object.entries(properties).map(([property, content]) => ({ property, content })),
  ];
  return {
    name: 'link-preview',
    transformIndexHtml: () => tags.map((attrs) => ({ tag: 'meta', attrs, injectTo: 'head' })),
  };
}
