// Each release has a cache of its own. A new worker never pushes the old one aside: it waits until no page of the game
// is open, and only then drops the older caches. So an open page finds its lazy chunks however often the site changes.

/** Written in by the build. Paths are relative to this file. */
declare const RELEASE: {
  readonly id: string;
  readonly entry: string;
  readonly files: readonly string[];
  /** Those that have files of their own. */
  readonly languages: readonly string[];
};

interface WorkerEvent extends Event {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** The little that is used of a service worker's scope, whose full types cannot be loaded beside the DOM's. */
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  addEventListener(type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void): void;
};

/** A network that is this slow to answer counts as offline. */
const PATIENCE_MS = 3000;
const PAGE = 'index.html';

const { scope } = self.registration;
/** Other sites, and other copies of the game, may share the origin. */
const CACHE_PREFIX = `abra-zoo:${scope} `;
const OWN_CACHE = CACHE_PREFIX + RELEASE.id;

const isNamedByContent = (path: string) => path.startsWith('assets/');
const releaseCaches = async () => (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));

/** From the newest release that has it. */
async function findKept(path: string): Promise<Response | undefined> {
  for (const cacheName of (await releaseCaches()).reverse()) {
    const kept = await caches.match(scope + path, { cacheName, ignoreVary: true });
    if (kept) return kept;
  }
  return undefined;
}

async function download(path: string): Promise<Response> {
  const response = await fetch(scope + path, { cache: isNamedByContent(path) ? 'default' : 'no-cache' });
  if (!response.ok) throw new Error(`${path} was answered with ${response.status}.`);
  return response;
}

async function filesOfLanguage(): Promise<string[]> {
  const language = new URLSearchParams(location.search).get('lang') ?? '';
  if (!RELEASE.languages.includes(language)) return [];
  return (await download(`assets/offline.${language}-${RELEASE.id}.json`)).json();
}

async function install(): Promise<void> {
  const page = await download(PAGE);
  const html = await page.text();
  if (!html.includes(RELEASE.entry)) throw new Error('The site is between two releases.');
  const cache = await caches.open(OWN_CACHE);
  // One file at a time leaves the network free for the game.
  for (const path of [...RELEASE.files, ...(await filesOfLanguage())]) {
    const kept = isNamedByContent(path) ? await findKept(path) : undefined;
    await cache.put(scope + path, kept ?? (await download(path)));
  }
  // The page goes in last, so a cache that has it is whole. It is made anew, since a redirected one would be refused.
  await cache.put(scope + PAGE, new Response(html, { headers: page.headers }));
}

async function activate(): Promise<void> {
  const isSuperseded = self.registration.installing ?? self.registration.waiting;
  const stale = isSuperseded ? [] : (await releaseCaches()).filter((name) => name !== OWN_CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The network comes first, so that a reload brings the newest release. */
async function freshOrKept(request: Request, path: string): Promise<Response> {
  const fresh = fetch(request);
  const tooLate = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const answer = await Promise.race([fresh.catch(() => null), tooLate]);
  if (answer && answer.status < 500) return answer;
  return (await findKept(path).catch(() => undefined)) ?? fresh;
}

async function keptOrFresh(request: Request, path: string): Promise<Response> {
  return (await findKept(path).catch(() => undefined)) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/s, '') || PAGE;
  if (isNamedByContent(path)) event.respondWith(keptOrFresh(request, path));
  else if (path === PAGE || RELEASE.files.includes(path)) event.respondWith(freshOrKept(request, path));
});

export {};
