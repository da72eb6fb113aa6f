import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { filesAt } from './assets/cache.ts';

/** Every file under a folder, as its address would name it. */
export function pathsIn(folder: string): string[] {
  return filesAt(folder).map((file) => relative(folder, file).replaceAll('\\', '/'));
}

export async function inScratchFolder<Outcome>(work: (folder: string) => Promise<Outcome>): Promise<Outcome> {
  const folder = await mkdtemp(join(tmpdir(), 'abra-zoo-'));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
