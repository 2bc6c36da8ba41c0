// The service worker. The build defines RELEASE, and FILES, which has each file's SHA-256 by its path.
// A release is cached whole or not at all, and only then replaces the one before.

const FAMILY = `boardgames ${registration.scope} `;
const CACHE = FAMILY + RELEASE;

async function install() {
  const cache = await caches.open(CACHE);
  const save = async ([path, hash]) => {
    const response = await fetch(path, { cache: "no-cache", integrity: `sha256-${hash}` });
    // A copy, because a response that was redirected may not answer a navigation.
    await cache.put(path, new Response(await response.blob()));
  };
  const queue = Object.entries(FILES);
  const drain = async () => {
    while (queue.length) await save(queue.pop());
  };
  await Promise.all([drain(), drain(), drain(), drain()]);
  await skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  await clients.claim();
}

async function answer(request) {
  const address = new URL(request.url);
  const path = address.pathname.endsWith("/") ? `${address.pathname}index.html` : address.pathname;
  return (await caches.match(address.origin + path, { cacheName: CACHE })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
