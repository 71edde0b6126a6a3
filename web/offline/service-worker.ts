// Keeps a copy of the hosted page. The copy is served at once, and renewed for the next visit whenever the host answers.

const worker = self as unknown as ServiceWorkerGlobalScope;

/** One host may have several copies of the page, in different folders. */
const SCOPE = worker.registration.scope;
const CACHE = `skyqueen 2 ${SCOPE}`;

/** A host may answer for the folder with the page, or with an error, a listing or a redirect. */
const PAGES = [SCOPE, `${SCOPE}index.html`];
const FILES = [...PAGES, `${SCOPE}manifest.json`, `${SCOPE}icon.png`];
const MARK_OF_THE_PAGE = '<meta name="application-name" content="skyqueen"';

/** Fails unless the host gives the file. Whatever else it answers is not kept. */
async function renew(file: string): Promise<void> {
  const response = await fetch(file, { cache: "no-cache" });
  const body = await response.blob();
  const isTheFile = response.ok && (!PAGES.includes(file) || (await body.text()).includes(MARK_OF_THE_PAGE));
  if (!isTheFile) throw new Error(`${file} is not on the host`);
  // A browser refuses to show a response that came through a redirect, so this is a new one.
  await (await caches.open(CACHE)).put(file, new Response(body, { headers: response.headers }));
}

worker.addEventListener("install", (event) => {
  const others = FILES.filter((file) => !PAGES.includes(file));
  const pages = PAGES.map(renew);
  const all = Promise.allSettled([...pages, ...others.map(renew)]);
  event.waitUntil(Promise.all([worker.skipWaiting(), all, Promise.any(pages)]));
});

// A cache under another name may hold a host's listing in place of the page.
worker.addEventListener("activate", (event) => {
  const isStale = (name: string): boolean => name !== CACHE && name.startsWith("skyqueen") && name.endsWith(` ${SCOPE}`);
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isStale).map((name) => caches.delete(name)))));
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = origin + pathname;
  if (!FILES.includes(file)) return;
  event.waitUntil(renew(file).catch(() => {}));
  event.respondWith(caches.match(file, { cacheName: CACHE }).then((copy) => copy ?? fetch(event.request)));
});
