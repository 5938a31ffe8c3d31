// Loads Python, pygame and the game, then hands over to main.py.
import { createBridge } from "./bridge.js";
import { downloaded, loadRuntime, unpacked } from "./loader.js";
import { keepOffline } from "./offline.js";
import { createParts, fetchPart, install } from "./parts.js";

const { build, progress, tr, language, fail } = window.shell;
const PACKAGES = "/lib/python3.13/site-packages";
// If the link names a game that is downloaded separately, fetch it now, so that its table opens without a wait.
const linkedGame = new URLSearchParams(location.search.toLowerCase()).get("game");

async function boot() {
  const [pyodide, pygame, game, translation, linkedPart] = await Promise.all([
    loadRuntime(),
    unpacked(build.pygame),
    unpacked(build.game),
    fetchPart(language),
    fetchPart(linkedGame),
  ]);
  progress(0.9, tr("Shuffling"));
  install(pyodide, PACKAGES, pygame);
  install(pyodide, "/app", game);
  const importer = pyodide.pyimport("sitecustomize");
  for (const folder of [PACKAGES, "/app/assets"]) importer.add_bundle(folder);
  const parts = createParts(pyodide, importer);
  parts.add(language, translation);
  parts.add(linkedGame, linkedPart);
  for (const name of pygame.keys()) {
    // Load each native library now. Python's import would compile it synchronously, which some browsers refuse.
    if (name.endsWith(".so")) await pyodide._api.loadDynlib(`${PACKAGES}/${name}`);
  }
  progress(0.95, tr("Dealing"));

  const bridge = createBridge(pyodide, parts, async () => {
    await parts.obtain("coach");
    await keepOffline(downloaded, bridge.notify);
  });
  pyodide._api.on_fatal = fail;
  pyodide.registerJsModule("bridge", bridge);
  pyodide.runPython("import main; main.main()");
}

boot().catch(fail);
