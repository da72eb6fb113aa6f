import type { Plugin } from 'vite';
import { nearestOf } from '../../src/text/nearest.ts';
import { chunksOf } from './chunks.ts';

const PAGE_TEXT = /generated\/text\/page\.([\w-]+)\.ts$/;

/**
 * The page's script asks for the menu's words only once it has arrived. This has the HTML ask for those of the likely
 * language at once, which saves a round trip. A wrong guess costs one small file.
 */
export function preloadText(): Plugin {
  return {
    name: 'preload-text',
    transformIndexHtml: {
      order: 'post',
      handler(_, { bundle = {} }) {
        const files = chunksOf(bundle).flatMap(({ facadeModuleId, fileName }) => {
          const language = PAGE_TEXT.exec(facadeModuleId ?? '')?.[1];
          return language ? [[language, fileName]] : [];
        });
        const children = `{
          const files = new Map(${JSON.stringify(files)});
          const tags = [new URLSearchParams(location.search).get('lang') || '', ...navigator.languages, 'en'];
          const href = files.get((${nearestOf})([...files.keys()], tags));
          if (href) document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
        }`;
        return [{ tag: 'script', children, injectTo: 'head' }];
      },
    },
  };
}
