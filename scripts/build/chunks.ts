import type { Rolldown } from 'vite';

type Chunk = Rolldown.OutputChunk;

export const chunksOf = (bundle: Rolldown.OutputBundle) =>
  Object.values(bundle).filter((file) => file.type === 'chunk');

/** These files with their imports and styles, and with those of their dynamic imports that `follows` accepts. */
export function withImports(
  bundle: Rolldown.OutputBundle,
  start: readonly string[],
  follows = (_: Chunk) => false,
): Set<string> {
  const chunks = new Map(chunksOf(bundle).map((chunk) => [chunk.fileName, chunk]));
  const files = new Set(start);
  for (const file of files) {
    const chunk = chunks.get(file);
    if (!chunk) continue;
    const lazy = chunk.dynamicImports.flatMap((name) => chunks.get(name) ?? []).filter(follows);
    const styles = chunk.viteMetadata?.importedCss ?? [];
    for (const next of [...chunk.imports, ...styles, ...lazy.map(({ fileName }) => fileName)]) files.add(next);
  }
  return files;
}

/** The files that the page reaches only by a dynamic import of a module whose path matches. */
export function filesOnlyBehind(bundle: Rolldown.OutputBundle, modules: RegExp): string[] {
  const entries = chunksOf(bundle).flatMap(({ isEntry, fileName }) => (isEntry ? [fileName] : []));
  const isBehind = ({ facadeModuleId, moduleIds }: Chunk) => modules.test(facadeModuleId ?? moduleIds.at(-1) ?? '');
  const without = withImports(bundle, entries, (chunk) => !isBehind(chunk));
  return [...withImports(bundle, entries, () => true)].filter((file) => !without.has(file));
}

export function filesOfAssets(bundle: Rolldown.OutputBundle, isWanted: (sourceName: string) => boolean): string[] {
  return Object.values(bundle)
    .filter((file) => file.type === 'asset' && file.names.some(isWanted))
    .map(({ fileName }) => fileName);
}
