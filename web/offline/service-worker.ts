// Keeps a copy of the hosted page. The copy is served at once, and renewed for the next visit whenever the host answers.

const worker = self as unknown as ServiceWorkerGlobalScope;

/** One host may have several copies of the page, in different folders. */
const CACHE = `skyqueen ${worker.registration.scope}`;

const inScope = (name: string): string => new URL(name, worker.registration.scope).href;
const PAGE = inScope("./");
const FILES = [PAGE, inScope("manifest.json"), inScope("icon.png")];

async function renew(file: string): Promise<Response> {
  const response = await fetch(file, { cache: "no-cache" });
  if (response.ok) await (await caches.open(CACHE)).put(file, response.clone());
  return response;
}

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all([worker.skipWaiting(), ...FILES.map(renew)]));
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = (origin + pathname).replace(/\/index\.html$/, "/");
  if (!FILES.includes(file)) return;
  const renewed = renew(file);
  event.waitUntil(renewed.catch(() => {}));
  event.respondWith(caches.match(file, { cacheName: CACHE }).then((copy) => copy ?? renewed));
});
