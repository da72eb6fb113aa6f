import { formatterFor } from './format.ts';
import { type Language, language } from './language.ts';

export type FormatterFor = typeof formatterFor;

/** Fetches a message file as the build compiled it for one language. */
type Fetch<Sections> = () => Promise<{ readonly default: (formatter: FormatterFor) => Sections }>;

/** One for each file that the code has imported so far. It returns nothing if the file is there in that language. */
const fetchers: ((tag: Language) => Promise<unknown> | undefined)[] = [];
let wanted: Language = 'en';

/** For the modules of `generated/text`. Call the result to get the file's sections in the current language. */
export function messageFile<Sections>(fetches: Readonly<Record<Language, Fetch<Sections>>>): () => Sections {
  const loaded = new Map<Language, Sections>();
  fetchers.push((tag) =>
    loaded.has(tag) ? undefined : fetches[tag]().then((file) => loaded.set(tag, file.default(formatterFor))),
  );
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
