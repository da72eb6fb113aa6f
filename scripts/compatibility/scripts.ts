import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { browsersWithout } from './support.ts';

const FOLDER = 'generated/compatibility';
const TSC = 'node_modules/typescript/bin/tsc';

/** A comment that ends in a link to MDN, and the start of the member or the function that it describes. */
const DOCUMENTED = /\/docs\/Web\/API\/([\w/]+)\)\s*\*\/\s*(?:readonly |declare (?:function|var) )?(\w+)(?=[(<:])/g;

/** The oldest browsers have all of ES2022, and these two of ES2023. */
const FIND_LAST = ['Array', 'ReadonlyArray'].map(
  (type) => `interface ${type}<T> {
    findLast<S extends T>(test: (item: T, index: number) => item is S): S | undefined;
    findLast(test: (item: T, index: number) => unknown): T | undefined;
    findLastIndex(test: (item: T, index: number) => unknown): number;
  }`,
);

/** The DOM's types with whatever an old browser lacks made optional, or for a global, taken away. */
function oldestDom(types: string): string {
  const lacks = (path: string) => browsersWithout('api', ...path.split('/')).length > 0;
  return types
    .replace(DOCUMENTED, (whole, path: string) =>
      lacks(path) ? whole + (whole.includes('declare ') ? '_missing' : '?') : whole,
    )
    .replace(/^declare var ([A-Z]\w+)(?=:)/gm, (whole, name: string) => (lacks(name) ? `${whole}_missing` : whole));
}

function tsc(...args: string[]): string[] {
  return spawnSync(process.execPath, [TSC, ...args], { encoding: 'utf8' })
    .stdout.split(/\r?\n/)
    .filter(Boolean);
}

/** Type-checks these files against what the oldest browsers have, so that only a guarded use of the rest passes. */
export function tooNewInScripts(files: readonly string[], folder = FOLDER): string[] {
  const dom = tsc('--listFilesOnly').find((file) => file.endsWith('lib.dom.d.ts'));
  if (!dom) throw new Error("TypeScript's lib.dom.d.ts was not found.");
  const project = {
    extends: resolve('tsconfig.json'),
    compilerOptions: { lib: ['ES2022'], types: [] },
    include: [],
    files: ['dom.d.ts', ...['node_modules/vite/client.d.ts', ...files].map((file) => resolve(file))],
  };
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/dom.d.ts`, [oldestDom(readFileSync(dom, 'utf8')), ...FIND_LAST].join('\n'));
  writeFileSync(`${folder}/tsconfig.json`, JSON.stringify(project));
  // No bundler can rewrite a look-behind.
  const lookBehinds = files.filter((file) => /\(\?<[=!]/.test(readFileSync(file, 'utf8')));
  return [
    ...tsc('--project', folder),
    ...lookBehinds.map((file) => `${file}: a look-behind is missing in Safari before 16.4`),
  ];
}
