import { commonText } from '../../generated/text/page.ts';

/** Whole sentences in a row, without those that are false. Not every language puts a space between them. */
export const inOneParagraph = (sentences: readonly (string | false)[]) =>
  sentences.reduce<string>(
    (first, second) => (first && second ? commonText().twoSentences({ first, second }) : first || second || ''),
    '',
  );
