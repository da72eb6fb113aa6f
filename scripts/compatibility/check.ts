// Fails if the page uses something that one of the oldest browsers lacks.
import { readFileSync } from 'node:fs';
import { pathsIn } from '../folders.ts';
import { tooNewInScripts } from './scripts.ts';
import { tooNewInStyles } from './styles.ts';

const pageFiles = pathsIn('src')
  .filter((path) => !/^(cli|server)\//.test(path))
  .map((path) => `src/${path}`);

const faults = [
  ...tooNewInScripts(pageFiles.filter((file) => /\.tsx?$/.test(file))),
  ...pageFiles
    .filter((file) => file.endsWith('.css'))
    .flatMap((file) => tooNewInStyles(readFileSync(file, 'utf8')).map((fault) => `${file}: ${fault}`)),
];
if (faults.length > 0) {
  console.error(`Too new for a browser in scripts/compatibility/oldest-browsers.ts:\n${faults.join('\n')}`);
  process.exit(1);
}
