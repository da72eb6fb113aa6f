// A view repeats the match's whole history, so only its differences go on the wire.

type Fields = Readonly<Record<string, unknown>>;

/** A primitive replaces a value, as does the one item of an array. An object patches the fields that it names. */
export type Patch = null | boolean | number | string | readonly [unknown] | { readonly [key: string]: Patch };

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

const replacement = (value: unknown): Patch => (isObject(value) ? [value] : (value as Patch));

function diffLists(before: readonly unknown[], after: readonly unknown[]): Patch | undefined {
  if (after.length < before.length) return [after];
  let patch: Record<number, Patch> | undefined;
  for (let index = 0; index < after.length; index++) {
    const change = diff(before[index], after[index]);
    if (change === undefined) continue;
    patch ??= {};
    patch[index] = change;
  }
  return patch;
}

function diffFields(before: Fields, after: Fields): Patch | undefined {
  for (const key in before) if (after[key] === undefined && before[key] !== undefined) return [after];
  let patch: Record<string, Patch> | undefined;
  for (const key in after) {
    const change = diff(before[key], after[key]);
    if (change === undefined) continue;
    patch ??= {};
    patch[key] = change;
  }
  return patch;
}

/** Undefined if the two are equal. It depends on their JSON alone, and is quick on the parts that they share. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (!isObject(before) || !isObject(after)) return replacement(after);
  if (Array.isArray(before) && Array.isArray(after)) return diffLists(before, after);
  return Array.isArray(before) || Array.isArray(after) ? [after] : diffFields(before, after);
}

/** Leaves `before` as it is. */
export function patched<Value>(before: Value, patch: Patch): Value {
  if (!isObject(patch)) return patch as Value;
  if (Array.isArray(patch)) return patch[0];
  const after = (Array.isArray(before) ? [...before] : { ...before }) as Record<string, unknown>;
  for (const [key, change] of Object.entries(patch)) after[key] = patched(after[key], change as Patch);
  return after as Value;
}
