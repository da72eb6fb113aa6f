// The build writes this script into index.html. It runs before the page's own has arrived, and in browsers too old for that.
import { KEY_PREFIX } from '../storage/backend.ts';
import { nearestOf } from '../text/nearest.ts';

/** Written in by the build. The words are those for a failed network, over which no others could be fetched. */
declare const FIRST_WORDS: Readonly<Record<string, readonly [file: string, network: string, retry: string]>>;
declare const FAILURE_WORDS_FILE: string;
/** That file defines it: by language, the words for each other cause. */
declare const failureWords: Readonly<Record<string, Readonly<Record<string, string>>>>;

function storedLanguage(): string {
  try {
    return String(JSON.parse(localStorage.getItem(`${KEY_PREFIX}settings`) ?? '').language);
  } catch {
    return '';
  }
}

const asked = new URLSearchParams(location.search).get('lang') ?? '';
const language = nearestOf(Object.keys(FIRST_WORDS), [asked, storedLanguage(), ...navigator.languages]) ?? 'en';
const [file, network, retry] = FIRST_WORDS[language] ?? [];

function addToHead(tag: string, properties: object): void {
  document.head.append(Object.assign(document.createElement(tag), properties));
}

function reword(selector: string, textContent: string | undefined): void {
  const element = document.querySelector(`#boot ${selector}`);
  if (element && textContent) Object.assign(element, { lang: language, textContent });
}

function translateFailure(): void {
  const cause = document.documentElement.dataset.failure;
  if (!cause || language === 'en') return;
  reword('button', retry);
  const onload = () => reword(`.if-${cause}`, failureWords[language]?.[cause]);
  // Unlike a module, a plain script loads from a file and in a sandbox too.
  if (cause === 'network') reword('.if-network', network);
  else addToHead('script', { src: FAILURE_WORDS_FILE, onload });
}

// Asking for the menu's words now saves a round trip. A wrong guess costs one small file.
addToHead('link', { rel: 'modulepreload', href: file });
for (const type of ['DOMContentLoaded', 'boot-failure']) addEventListener(type, translateFailure);
