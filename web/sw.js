// Keeps one whole build for offline play. The site build puts BUILD above: an id, and each file's hash.
const scope = new URL(registration.scope);
// A path holds no spaces, so no other copy's prefix can begin with this one.
const PREFIX = `solitaire ${scope.pathname} `;
const CACHE = PREFIX + BUILD.id;
const TURN = new URL("turn-of-this-build", scope);

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function hasRightHash(path, response) {
  if (!response?.ok) return false;
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hex = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex === BUILD.files[path];
}

// Looks for a copy with the right hash in earlier builds, then in the browser's own cache, and then on the server.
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
    if (await hasRightHash(path, response)) return response.redirected ? new Response(response.body, response) : response;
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

// When a build took over, counting from 1. The order of the caches cannot tell, since a build may be deployed twice.
async function turnOf(cacheName) {
  const record = await caches.match(TURN, { cacheName });
  return record ? record.json() : 0;
}

// The build that was in use until now stays, for a tab that is still loading it.
async function dropOldBuilds() {
  const others = (await ownCaches()).filter((name) => name !== CACHE);
  let previous = { turn: 0 };
  for (const cacheName of others) {
    const turn = await turnOf(cacheName);
    const isWhole = await caches.match(new URL("index.html", scope), { cacheName });
    if (isWhole && turn >= previous.turn) previous = { cacheName, turn };
  }
  await (await caches.open(CACHE)).put(TURN, new Response(String(previous.turn + 1)));
  await Promise.all(others.filter((name) => name !== previous.cacheName).map((name) => caches.delete(name)));
}

// Chromium stores compiled machine code beside its own cached copy of a .wasm file, so that copy starts sooner.
async function quickestCopy(path, ours) {
  const theirs = await fetch(path, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
  // Only our copy's hash has been checked. The browser's is trusted if its date shows that it is the same download.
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
