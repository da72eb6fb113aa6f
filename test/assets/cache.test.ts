import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { refresh } from '../../scripts/assets/cache.ts';
import { scratchFolder } from '../cli/run-cli.ts';

const scratch = scratchFolder();
const making = (name) => vi.fn(async (outDir) => writeFileSync(join(outDir, name), name));
const madeIn = (folder) => readdirSync(folder).filter((name) => !name.startsWith('.'));

test('assets are made again only when their inputs change, and old ones go', async () => {
  const [folder, build] = [join(scratch, 'changing'), making('old')];
  await refresh(folder, 'first', build);
  await refresh(folder, 'first', build);
  expect(build).toHaveBeenCalledOnce();
  await Promise.all([refresh(folder, 'second', making('new')), refresh(folder, 'second', making('new'))]);
  expect(madeIn(folder)).toEqual(['new']);
});

test('a failed build keeps the last assets, and is tried again', async () => {
  const folder = join(scratch, 'failing');
  await refresh(folder, 'first', making('old'));
  await expect(refresh(folder, 'second', () => Promise.reject(new Error('Broken.')))).rejects.toThrow('Broken.');
  expect(madeIn(folder)).toEqual(['old']);
  await refresh(folder, 'second', making('new'));
  expect(madeIn(folder)).toEqual(['new']);
});
