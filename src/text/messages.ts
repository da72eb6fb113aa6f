import { FIRST_FILES } from '../../generated/text/first-files.ts';
import { formatterFor } from './format.ts';
import { type Language, language } from './language.ts';

export type FormatterFor = typeof formatterFor;

/** A font cut down to the characters that one part of the game is first to need. */
export interface FontFile {
  readonly part: string;
  readonly url: string;
  readonly characters: string;
}

/** A message file as the build compiled it for one language. */
export interface CompiledFile {
  readonly default: (formatter: FormatterFor) => unknown;
  /** Only a language's first file knows where its others are, so nobody else downloads their addresses. */
  readonly others?: Readonly<Record<string, () => Promise<CompiledFile>>>;
  /** The first file lists the language's fonts too. */
  readonly fonts?: readonly FontFile[];
}

const fontsByLanguage = new Map<Language, CompiledFile['fonts']>();

/** What the current language needs beside Fredoka. */
export const fontFiles = () => fontsByLanguage.get(language.get()) ?? [];

async function fetchFile(name: string, tag: Language): Promise<CompiledFile> {
  const first: CompiledFile = await FIRST_FILES[tag]();
  fontsByLanguage.set(tag, first.fonts);
  return first.others?.[name]?.() ?? first;
}

/** One for each file that the code has imported so far. It returns nothing if the file is there in that language. */
const fetchers: ((tag: Language) => Promise<unknown> | undefined)[] = [];
let wanted: Language = 'en';

/** For the modules of `generated/text`. Call the result to get the file's sections in the current language. */
export function messageFile<Sections>(name: string): () => Sections {
  const loaded = new Map<Language, Sections>();
  // The build makes the type and every language's file from the same keys.
  const load = async (tag: Language) => loaded.set(tag, (await fetchFile(name, tag)).default(formatterFor) as Sections);
  fetchers.push((tag) => (loaded.has(tag) ? undefined : load(tag)));
  return () => {
    const sections = loaded.get(language.get());
    if (!sections) throw new Error('Text is not loaded.');
    return sections;
  };
}

/** Fetches the words of all the code that has been imported, and of any that is imported meanwhile. */
export async function loadText(tag = language.get()): Promise<void> {
  const missing = fetchers.flatMap((fetch) => fetch(tag) ?? []);
  if (missing.length > 0) await Promise.all(missing).then(() => loadText(tag));
}

/** Wrap a dynamic import in this, so that the code arrives with its words. */
export async function withText<Value>(importing: Promise<Value>): Promise<Value> {
  const value = await importing;
  await loadText();
  return value;
}

/** Switches the page's language once its words have arrived, unless another was asked for meanwhile. */
export async function loadLanguage(tag: Language): Promise<void> {
  wanted = tag;
  await loadText(tag);
  if (wanted === tag) language.set(tag);
}
