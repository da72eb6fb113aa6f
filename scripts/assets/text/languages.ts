import { readdirSync } from 'node:fs';

function checkTag(name: string): string {
  try {
    if (new Intl.Locale(name).baseName === name) return name;
  } catch {
    // It is no tag at all.
  }
  throw new Error(`The folder "${name}" must be named by a language tag, such as nl or pt-BR.`);
}

/** Each folder of `locales` is a language. English comes first. */
export function languagesIn(folder = 'locales'): string[] {
  const folders = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const others = folders.map(({ name }) => checkTag(name)).filter((tag) => tag !== 'en');
  return ['en', ...others.sort()];
}

/** What a language calls itself. Two forms of one language are told apart by their scripts, if those differ. */
export function ownName(tag: string, languages: readonly string[]): string {
  const { language, script } = new Intl.Locale(tag).maximize();
  const forms = languages.map((each) => new Intl.Locale(each).maximize()).filter((each) => each.language === language);
  const isToldByScript = forms.length > 1 && forms.filter((each) => each.script === script).length === 1;
  const name =
    new Intl.DisplayNames(tag, { type: 'language' }).of(isToldByScript ? `${language}-${script}` : tag) ?? tag;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(tag));
}
