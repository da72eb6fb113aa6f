import type { Plugin } from 'vite';

const STYLESHEET = /<link rel="stylesheet"[^>]* href="\.\/(assets\/[^"]+)">/;

/** Moves the menu's styles into the page, after the script's tag, so that they arrive while that request is on its way. */
export function inlineStyles(): Plugin {
  return {
    name: 'inline-styles',
    transformIndexHtml: {
      order: 'post',
      handler: (html, { bundle, chunk }) =>
        html.replace(STYLESHEET, (link, file: string) => {
          const styles = bundle?.[file];
          if (styles?.type !== 'asset') return link;
          delete bundle?.[file];
          chunk?.viteMetadata?.importedCss.delete(file);
          return `<style>${String(styles.source).replaceAll('url(./', 'url(./assets/')}</style>`;
        }),
    },
  };
}
