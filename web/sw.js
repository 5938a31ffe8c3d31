// The service worker, which stores one complete build for offline play. tools/site/build.py puts the constant BUILD
// above this line: the build's id, and the hash of each file.
const scope = new URL(registration.scope);
// Other copies of the game may share this origin. A URL's path has no spaces, so the final space ensures that their
// caches' names never begin with this prefix.
const PREFIX = `solitaire ${scope.pathname} `;
const CACHE = PREFIX + BUILD.id;
const ACTIVATION_KEY = new URL("turn-of-this-build", scope);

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
    // Browsers refuse a redirected response as the answer to a navigation, so its body goes into a new Response.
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
  // index.html is stored last, so its presence shows that a cache is complete.
  await store("index.html");
}

// A build's place in the order of activation, from 1, or 0 if it was never activated. The order in which the caches
// were created cannot tell this, since an old build may be deployed again.
async function activationOf(cacheName) {
  const record = await caches.match(ACTIVATION_KEY, { cacheName });
  return record ? record.json() : 0;
}

// Deletes the caches of old builds, except the one in use until now, which another tab may still be loading.
async function dropOldBuilds() {
  const others = (await ownCaches()).filter((name) => name !== CACHE);
  let previous = { activation: 0 };
  for (const cacheName of others) {
    const activation = await activationOf(cacheName);
    const isWhole = await caches.match(new URL("index.html", scope), { cacheName });
    if (isWhole && activation >= previous.activation) previous = { cacheName, activation };
  }
  await (await caches.open(CACHE)).put(ACTIVATION_KEY, new Response(String(previous.activation + 1)));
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

// A page sends a message to ask whether it can work offline. Any script on this origin may have emptied the cache since
// the worker was installed, so missing files are stored again before the reply.
addEventListener("message", (event) => {
  const reply = () => event.source.postMessage({ files: Object.keys(BUILD.files), id: BUILD.id });
  // Delete the temporary cache that offline.js filled, and the 21 MB snapshot of Python that release 1.0 stored.
  const unwanted = [`${PREFIX}downloaded`, `solitaire-snapshot ${scope.pathname}`];
  const tidy = () => Promise.all(unwanted.map((name) => caches.delete(name)));
  event.waitUntil(storeBuild().then(tidy).then(reply, () => {}));
});
