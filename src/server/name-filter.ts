import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

// `obscenity` finds English abuse through most disguises, but also inside real names. These lists tell the two apart.

/** Spellings that are real names by themselves. */
const NAMES = /^(?:d+ick|bich|fu|fuk|f+[aeio]ck|hooker|ab+os|[b-z]an+al+)$/;

/** Spellings that are abuse by themselves, and innocent inside a longer word: Analisa, Shital, Rangga, György. */
const PARTS_OF_NAMES =
  /^(?:an+al+|an+us+|a+rs+e|ass|boob|chink|cock.*|cuck|cum+|dildo|dyke|fag|felch|kike|negro|n+g+(?:a|er)|orgy|pen+is|pis+|porn|rap+e|sem+en|shit+|slut|titt|turd|twat|wank)$/;

/** Words that turn either kind into an insult. */
const RUDE_BEFORE = /(?:^|[^a-z])(?:ape|big|bull|dip|dumb|eat|horse|huge|lick|my|small|suck|tiny|your)[^a-z]*$/;
const RUDE_AFTER =
  /^[^a-z]*(?:bag|eater|face|hat|head|hole|hub|lick|lover|off|ography|shot|star|suck|wad|wipe|you)(?:er)?s?(?![a-z])/;
/** With one of these, it is still the same word. */
const ENDING = /^(?:s|z|y|ty|ed|er|ers|es|t?ing|ot|ots|got|gots|o)?(?![a-z])/;
/** A surname's particle: Van Dyke, De Cock. */
const PARTICLE = /(?:^|[^a-z])(?:van|de|del) ?$/;

/** What the library leaves out: hate, and the commonest abuse in Chinese, in both of its scripts. */
const OTHER_ABUSE = [
  /hitler|(?<![a-z])(?:nazis?|kkk|kys)(?![a-z])|kill ?(?:yo)?urself|(?:dumb|fat|jack)ass|cocksuck/,
  /[幹干操肏][你妳]|他[媽妈]的|[你妳][媽妈]的|[你妳]老母|傻[逼屄比b]|[雞鸡機机][巴掰]|靠[北杯]|王八蛋|婊子|[賤贱][人貨货]|[雜杂][種种]/,
  /白[痴癡]|智障|[腦脑][殘残]|去死|[強强][姦奸]|做[愛爱]|口交|肛交|[陰阴][莖茎道]|[懶懒]叫|支那|黑鬼|[屄屌肏]/,
];

const { blacklistedTerms, whitelistedTerms = [] } = englishDataset.build();
const matcher = new RegExpMatcher({
  blacklistedTerms,
  // 詩婷, a common given name.
  whitelistedTerms: [...whitelistedTerms, 'shiting'],
  ...englishRecommendedTransformers,
});

/** In small letters, without accents or invisible characters, with "BigName" as two words and "n a m e" as one. */
const plain = (name: string) =>
  name
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/gu, ' ')
    .toLowerCase()
    .replace(/(?<=(?<![\p{L}\d])[\p{L}\d])[\s._-]+(?=[\p{L}\d](?![\p{L}\d]))/gu, '')
    .replaceAll('_', ' ');

function isInnocent(before: string, found: string, after: string): boolean {
  // Digits, or letters of another script, that only look like a word.
  if (!/[a-z]/.test(found)) return true;
  const endsWord = ENDING.test(after);
  if (RUDE_AFTER.test(after) || (endsWord && RUDE_BEFORE.test(before))) return false;
  const isWord = endsWord && !/[a-z]$/.test(before);
  return NAMES.test(found) || (PARTS_OF_NAMES.test(found) && (!isWord || PARTICLE.test(before)));
}

/** Whether a typed name is abuse. It knows English, and a little Chinese. */
export function isAbusive(name: string): boolean {
  const text = plain(name);
  if (OTHER_ABUSE.some((pattern) => pattern.test(text.replace(/(?<=\p{sc=Han})\P{L}+/gu, '')))) return true;
  return matcher
    .getAllMatches(text)
    .some(
      ({ startIndex: from, endIndex: last }) =>
        !isInnocent(text.slice(0, from), text.slice(from, last + 1), text.slice(last + 1)),
    );
}
