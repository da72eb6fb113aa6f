/**
 * Of `languages`, the one that suits the first of these tags that any suits. Between two forms of a language the script
 * decides, and then the region.
 */
export function nearestOf<Tag extends string>(languages: readonly Tag[], tags: readonly string[]): Tag | undefined {
  for (const tag of tags) {
    const parts = tag.toLowerCase().split(/[-_]/);
    const forms = languages.filter((language) => language.split('-')[0] === parts[0]);
    if (forms.length === 0) continue;
    if (forms.length === 1) return forms[0];
    try {
      const asked = new Intl.Locale(parts.join('-')).maximize();
      const readable = forms.filter((form) => new Intl.Locale(form).maximize().script === asked.script);
      return (
        readable.find((form) => new Intl.Locale(form).maximize().region === asked.region) ?? readable[0] ?? forms[0]
      );
    } catch {
      // The rest of the tag is malformed, or the browser is too old for the game.
      return forms.find((form) => form.toLowerCase() === parts.join('-')) ?? forms[0];
    }
  }
  return undefined;
}
