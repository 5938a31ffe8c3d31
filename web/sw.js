// Keeps one whole build for offline play. The site build puts BUILD above: an id, and each file's hash.
const scope = new URL(registration.scope);
// A path holds no spaces, so no other copy's prefix can begin with this one.
const PREFIX = `solitaire ${scope.pathname} `;
const CACHE = PREFIX + BUILD.id;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function isGenuine(path, response) {
  if (!response?.ok) return false;
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hex = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex === BUILD.files[path];
}

// The cheapest true copy: an earlier build's, then the browser's own cache's, then the server's.
async function obtain(path) {
  const url = new URL(path, scope);
  const sources = [
    ...(await ownCaches()).map((cacheName) => () => caches.match(url, { cacheName })),
    () => fetch(url, { cache: "force-cache" }),
    () => fetch(url, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source();
    // A page cannot be answered with a response that was redirected.
    if (await isGenuine(path, response)) return response.redirected ? new Response(response.body, response) : response;
  }
  throw new Error(`${path} does not belong to this build`);
}

async function storeBuild() {
  const cache = await caches.open(CACHE);
  const store = async (path) => {
    const url = new URL(path, scope);
    if (!(await cache.match(url))) await cache.put(url, await obtain(path));
  };
  await Promise.all(Object.keys(BUILD.files).filter((path) => path !== "index.html").map(store));
  // The page comes last, so a cache that has it has everything.
  await store("index.html");
}

async function dropOldBuilds() {
  const whole = [];
  const others = (await ownCaches()).filter((name) => name !== CACHE);
  for (const cacheName of others) {
    if (await caches.match(new URL("index.html", scope), { cacheName })) whole.push(cacheName);
  }
  // The build before stays, for a tab that is still loading it.
  await Promise.all(others.filter((name) => name !== whole.at(-1)).map((name) => caches.delete(name)));
}

// Chromium keeps the machine code of a first visit with its own copy of the file, so that copy starts sooner than ours.
async function quickestCopy(path, ours) {
  const theirs = await fetch(path, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
  // Ours has been checked, and one with the same date is the same download.
  const date = ours.headers.get("Date");
  return theirs?.ok && date && theirs.headers.get("Date") === date ? theirs : ours;
}

async function answer(request, path) {
  const names = path in BUILD.files ? [CACHE] : await ownCaches();
  for (const cacheName of names) {
    const response = await caches.match(new URL(path, scope), { cacheName });
    if (response) return path.endsWith(".wasm") ? quickestCopy(path, response) : response;
  }
  return fetch(request);
}

addEventListener("install", (event) => event.waitUntil(storeBuild().then(() => skipWaiting())));

addEventListener("activate", (event) => event.waitUntil(dropOldBuilds().then(() => clients.claim())));

addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(scope.href)) return;
  const path = url.pathname.slice(scope.pathname.length) || "index.html";
  event.respondWith(answer(event.request, path).catch(() => fetch(event.request)));
});

// A page asks whether it can work offline. Anything on the origin may have emptied the cache since.
addEventListener("message", (event) => {
  const reply = () => event.source.postMessage({ files: Object.keys(BUILD.files), id: BUILD.id });
  // Release 1.0 kept a 21 MB snapshot of Python.
  const unwanted = [`${PREFIX}downloaded`, `solitaire-snapshot ${scope.pathname}`];
  const tidy = () => Promise.all(unwanted.map((name) => caches.delete(name)));
  event.waitUntil(storeBuild().then(tidy).then(reply, () => {}));
});
