import type { Plugin } from 'vite';

/**
 * The page must read a link as it starts, but writes one only when a player shares. fflate does both in one module,
 * which cannot be split between chunks. So the writer gets a copy of its own, and each copy keeps only what is called.
 */
export function separateDeflate(): Plugin {
  return {
    name: 'separate-deflate',
    apply: 'build',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^fflate$/ },
      async handler(source, importer) {
        const module = importer?.endsWith('/src/app/links.ts') ? await this.resolve(source, importer) : null;
        return module && { ...module, id: `${module.id}?deflate` };
      },
    },
  };
}
