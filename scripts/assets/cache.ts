import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const STAMP = '.inputs';

/** A file itself, or every file under a folder, in a fixed order. */
export function filesAt(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}

export function hashOf(paths: readonly string[], text: string): string {
  const hash = createHash('sha256').update(text);
  for (const file of paths.flatMap(filesAt)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

/**
 * Runs `build` unless `folder` was made from inputs with this hash. The files are made aside and renamed into place,
 * so a second build or a running server never sees half of one.
 */
export async function refresh(folder: string, hash: string, build: (outDir: string) => Promise<void>): Promise<void> {
  const stamp = join(folder, STAMP);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return;
  await mkdir(folder, { recursive: true });
  const draft = await mkdtemp(`${folder}-draft-`);
  try {
    await build(draft);
    const made = await readdir(draft);
    for (const name of made) await rename(join(draft, name), join(folder, name));
    for (const name of await readdir(folder)) {
      if (!made.includes(name)) await rm(join(folder, name), { recursive: true, force: true });
    }
    await writeFile(stamp, hash);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}
