// A view repeats the match's whole history, so only its differences go on the wire.

type Fields = Readonly<Record<string, unknown>>;

/**
 * - A primitive replaces a value, and so does `[value]`.
 * - `[value, ...names]` adds those fields of the whole old view to it, as when a round's moves go into the history.
 * - An object patches the fields or items that it names. For a list, `{ '-': index }` takes one item out.
 */
type Patch = null | boolean | number | string | readonly [unknown, ...string[]] | ViewPatch;
export type ViewPatch = { readonly [key: string]: Patch };

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
const isEqual = (first: unknown, second: unknown) => diffPart(first, second, {}) === undefined;

function replacement(value: unknown, old: Fields): Patch {
  if (!isObject(value)) return value as Patch;
  if (Array.isArray(value)) return [value];
  const names = Object.keys(value).filter((name) => Array.isArray(value[name]) && isEqual(old[name], value[name]));
  if (names.length === 0) return [value];
  return [Object.fromEntries(Object.entries(value).filter(([name]) => !names.includes(name))), ...names];
}

function removal(before: readonly unknown[], after: readonly unknown[]): Patch {
  if (after.length !== before.length - 1) return [after];
  let index = 0;
  while (index < after.length && isEqual(before[index], after[index])) index++;
  return after.every((item, at) => at < index || isEqual(before[at + 1], item)) ? { '-': index } : [after];
}

function diffLists(before: readonly unknown[], after: readonly unknown[], old: Fields): Patch | undefined {
  if (after.length < before.length) return removal(before, after);
  let patch: Record<number, Patch> | undefined;
  let changes = 0;
  for (let index = 0; index < after.length; index++) {
    const change = diffPart(before[index], after[index], old);
    if (change === undefined) continue;
    patch ??= {};
    patch[index] = change;
    changes++;
  }
  // A list of primitives is shorter whole than with half of its items numbered.
  return !isObject(after[0]) && changes > after.length / 2 ? [after] : patch;
}

function diffEachField(before: Fields, after: Fields, old: Fields): ViewPatch | undefined {
  let patch: Record<string, Patch> | undefined;
  for (const key in after) {
    const change = diffPart(before[key], after[key], old);
    if (change === undefined) continue;
    patch ??= {};
    patch[key] = change;
  }
  return patch;
}

function diffFields(before: Fields, after: Fields, old: Fields): Patch | undefined {
  for (const key in before) if (after[key] === undefined && before[key] !== undefined) return [after];
  return diffEachField(before, after, old);
}

function diffPart(before: unknown, after: unknown, old: Fields): Patch | undefined {
  if (before === after) return undefined;
  if (!isObject(before) || !isObject(after)) return replacement(after, old);
  if (Array.isArray(before) && Array.isArray(after)) return diffLists(before, after, old);
  return Array.isArray(before) || Array.isArray(after) ? [after] : diffFields(before, after, old);
}

function patchPart<Value>(before: Value, patch: Patch, whole: Fields): Value {
  if (!isObject(patch)) return patch as Value;
  if (Array.isArray(patch)) {
    const [value, ...names] = patch;
    if (names.length === 0) return value;
    return { ...value, ...Object.fromEntries(names.map((name) => [name, whole[name]])) };
  }
  if (Array.isArray(before) && '-' in patch) return before.filter((_, index) => index !== patch['-']) as Value;
  const after = (Array.isArray(before) ? [...before] : { ...before }) as Record<string, unknown>;
  for (const [key, change] of Object.entries(patch)) after[key] = patchPart(after[key], change as Patch, whole);
  return after as Value;
}

/** How a view has changed. It depends on the views' JSON alone, and is quick on the parts that they share. */
export function diff(before: object, after: object): ViewPatch {
  const old = before as Fields;
  return diffEachField(old, after as Fields, old) ?? {};
}

/** Leaves `before` as it is. */
export const patched = <View extends object>(before: View, patch: ViewPatch): View =>
  patchPart(before, patch, before as Fields);
