// Downloads the runtime while the progress bar follows, and starts Pyodide. Any failure reaches the error screen.
import { unzip } from "./unzip.js";

const { build, progress, tr } = window.shell;
const DOWNLOAD_SHARE = 0.75;
const STALL_MS = 60_000;
const WASM = `${build.pyodide}pyodide.asm.wasm`;
const total = [WASM, build.stdlib, build.pygame, build.game].reduce((sum, path) => sum + build.sizes[path], 0);
let received = 0;
// The files downloaded so far. offline.js passes them to the service worker, so that it need not fetch them again.
export const downloaded = new Map();

const typeOf = (reply) => reply.headers.get("Content-Type") ?? "application/octet-stream";

async function download(path) {
  const reply = await fetch(path);
  if (!reply.ok) throw new Error(tr("{file}: the server answered {status}.", { file: path, status: reply.status }));
  // The bytes are counted on a clone, because the browser caches compiled code only for an untouched response.
  count(path, reply.clone()).catch(window.shell.fail);
  return reply;
}

// Each archive of code is an uncompressed zip inside a compressed one (see tools/site/compress.py).
const unwrapped = async (path) => (await unzip(await (await download(path)).arrayBuffer())).get("files.zip");
export const unpacked = async (path) => unzip((await unwrapped(path)).buffer);

async function count(path, reply) {
  const reader = reply.body.getReader();
  const chunks = [];
  let length = 0;
  for (;;) {
    const stalled = setTimeout(window.shell.fail, STALL_MS, tr("{file} stopped arriving.", { file: path }));
    const { value, done } = await reader.read().finally(() => clearTimeout(stalled));
    if (done) break;
    chunks.push(value);
    length += value.length;
    received += value.length;
    progress((DOWNLOAD_SHARE * received) / total, tr("Fetching the cards"));
  }
  if (length !== build.sizes[path]) {
    // Replace the copy in the browser's cache, or a retry would get the same damaged file.
    await fetch(path, { cache: "reload" });
    throw new Error(tr("{file} arrived damaged.", { file: path }));
  }
  const headers = { "Content-Type": typeOf(reply), Date: reply.headers.get("Date") ?? "" };
  downloaded.set(path, () => new Response(new Blob(chunks), { headers }));
}

export async function loadRuntime() {
  const address = (path) => new URL(path, location.href).href;
  const wasm = download(WASM);
  const stdlib = unwrapped(build.stdlib).then((bytes) => new Response(bytes));
  const compiled = wasm.then(async (reply) =>
    typeOf(reply) === "application/wasm"
      ? WebAssembly.compileStreaming(reply)
      : WebAssembly.compile(await reply.arrayBuffer()),
  );
  const arrived = Promise.all([compiled, stdlib]).then(() => progress(0.8, tr("Setting the table")));
  const scripts = [import(address(`${build.pyodide}pyodide.mjs`)), window.shell.runtimeScript];

  // The game needs no stack switching, and Chromium's heap profiler, which runs at random, crashes on a switched stack.
  delete WebAssembly.Suspending;
  delete WebAssembly.Suspender;

  // Pyodide would fetch these two files itself, report no progress, and hang if either failed. So fetch and
  // instantiateStreaming are replaced while it starts, to give it our own downloads.
  const ours = { [address(WASM)]: wasm, [address(build.stdlib)]: stdlib };
  const native = { fetch: window.fetch.bind(window), instantiateStreaming: WebAssembly.instantiateStreaming };
  window.fetch = (url, options) => ours[url] ?? native.fetch(url, options);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    return WebAssembly.instantiate(module, imports).then((instance) => ({ instance, module }), window.shell.fail);
  };
  // Pyodide's scripts start while the other files are still downloading.
  const started = Promise.all(scripts).then(([{ loadPyodide }]) =>
    loadPyodide({
      indexURL: address(build.pyodide),
      stdLibURL: address(build.stdlib),
      lockFileContents: { info: { abi_version: "2025_0" }, packages: {} },
      env: { PYGAME_HIDE_SUPPORT_PROMPT: "1" },
    }),
  );
  const [pyodide] = await Promise.all([started, arrived]);
  window.fetch = native.fetch;
  WebAssembly.instantiateStreaming = native.instantiateStreaming;
  return pyodide;
}
