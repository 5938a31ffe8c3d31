// Downloads with real progress, and starts Pyodide so that every failure surfaces.
import { findSnapshot, guardSnapshot } from "./snapshot.js";
import { unzip } from "./unzip.js";

const { build, progress } = window.shell;
const DOWNLOAD_SHARE = 0.75;
const STALL_MS = 60_000;
const total = Object.values(build.sizes).reduce((sum, size) => sum + size);
let received = 0;
// For the service worker, which would otherwise download again whatever the browser's cache did not keep.
export const downloaded = new Map();

const typeOf = (reply) => reply.headers.get("Content-Type") ?? "application/octet-stream";

async function download(path) {
  const reply = await fetch(path);
  if (!reply.ok) throw new Error(`${path}: the server answered ${reply.status}.`);
  // Counting on a clone leaves the browser its own response, whose compiled code it can cache.
  count(path, reply.clone()).catch(window.shell.fail);
  return reply;
}

export const unpacked = async (path) => unzip(await (await download(path)).arrayBuffer());

async function count(path, reply) {
  const reader = reply.body.getReader();
  const chunks = [];
  let length = 0;
  for (;;) {
    const stalled = setTimeout(window.shell.fail, STALL_MS, `${path} stopped arriving.`);
    const { value, done } = await reader.read().finally(() => clearTimeout(stalled));
    if (done) break;
    chunks.push(value);
    length += value.length;
    received += value.length;
    progress((DOWNLOAD_SHARE * received) / total, "Fetching the cards");
  }
  if (length !== build.sizes[path]) {
    // Otherwise a retry would get the same bad copy from the browser's cache.
    await fetch(path, { cache: "reload" });
    throw new Error(`${path} arrived damaged.`);
  }
  downloaded.set(path, () => new Response(new Blob(chunks), { headers: { "Content-Type": typeOf(reply) } }));
}

export async function loadRuntime(otherDownloads) {
  const address = (path) => new URL(path, location.href).href;
  const wasm = download(`${build.pyodide}pyodide.asm.wasm`);
  const stdlib = unpacked(build.stdlib).then((files) => new Response(files.get("python_stdlib.zip")));
  const compiled = wasm.then(async (reply) =>
    typeOf(reply) === "application/wasm"
      ? WebAssembly.compileStreaming(reply)
      : WebAssembly.compile(await reply.arrayBuffer()),
  );
  const [{ loadPyodide }, module, snapshot] = await Promise.all([
    import(address(`${build.pyodide}pyodide.mjs`)),
    compiled,
    findSnapshot(),
    import(address(`${build.pyodide}pyodide.asm.js`)),
    stdlib,
    // So that a broken connection is not blamed on the snapshot.
    otherDownloads,
  ]);
  progress(0.8, "Setting the table");
  if (snapshot.bytes || snapshot.wanted) guardSnapshot();

  // The game needs no stack switching, and Chromium's heap profiler, which runs at random, crashes on a switched stack.
  delete WebAssembly.Suspending;
  delete WebAssembly.Suspender;

  // Pyodide fetches these two itself, without progress, and hangs if either fails. So it is handed ours.
  const native = { fetch: window.fetch, instantiateStreaming: WebAssembly.instantiateStreaming };
  window.fetch = (url) => (String(url).endsWith(".wasm") ? wasm : stdlib);
  WebAssembly.instantiateStreaming = (_, imports) =>
    WebAssembly.instantiate(module, imports).then((instance) => ({ instance, module }), window.shell.fail);
  try {
    const pyodide = await loadPyodide({
      indexURL: address(build.pyodide),
      stdLibURL: address(build.stdlib),
      lockFileContents: { info: { abi_version: "2025_0" }, packages: {} },
      env: { PYGAME_HIDE_SUPPORT_PROMPT: "1" },
      _loadSnapshot: snapshot.bytes,
      _makeSnapshot: snapshot.wanted,
    });
    return { pyodide, newSnapshot: snapshot.wanted && pyodide.makeMemorySnapshot() };
  } finally {
    window.fetch = native.fetch;
    WebAssembly.instantiateStreaming = native.instantiateStreaming;
  }
}
