import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const FONTS = Object.keys(devDependencies).filter((name) => name.startsWith('@fontsource/'));

/** These reach the site through `generated/`, where the bundler cannot tell whose they are. */
const IN_ASSETS = ['phaser', 'eventemitter3', ...FONTS];

function licenceOf(name: string): string {
  const folder = join('node_modules', name);
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (file) return readFileSync(join(folder, file), 'utf8').trim();
  const { author, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  // The Apache licence names nobody, so TypeScript's copy of it serves a package that ships none.
  if (license === 'Apache-2.0') return `By ${author}.\n\n${licenceOf('typescript')}`;
  throw new Error(`${name} is in the built game, but has no licence file to ship with it.`);
}

/** Ships the licence of every package that has code or a font in the site. */
export function thirdPartyNotices(): Plugin {
  return {
    name: 'third-party-notices',
    generateBundle() {
      const bundled = [...this.getModuleIds()].flatMap(
        (id) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id)?.[1] ?? [],
      );
      const names = [...new Set([...IN_ASSETS, ...bundled])].sort();
      const sections = [
        `Abra & Zoo\n\n${readFileSync('LICENSE', 'utf8').trim()}`,
        ...names.map((name) => `${name}\n\n${licenceOf(name)}`),
      ];
      this.emitFile({
        type: 'asset',
        fileName: 'third-party-notices.txt',
        source: `${sections.join(`\n\n${'='.repeat(80)}\n`)}\n`,
      });
    },
  };
}
