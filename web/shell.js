// The loading and error screens. Inline and in ES5, so that they work when nothing else does.
(function () {
  var root = document.documentElement;
  var byId = document.getElementById.bind(document);
  var build = JSON.parse(byId("build").textContent);
  // All of an owner's sites on GitHub Pages share one localStorage, so the keys include this site's folder.
  var prefix = "solitaire:" + location.pathname.replace(/[^/]*$/, "") + ":";
  // Two minimal WebAssembly modules, which test whether the browser supports SIMD and exception handling.
  var WASM_START = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0];
  var WASM_PROBES = [[10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11], [10, 8, 1, 6, 0, 6, 64, 25, 11, 11]];
  var started = false;
  var failed = false;
  var percent = 0;
  var messages = {};

  function tr(message, values) {
    return (messages[message] || message).replace(/\{(\w+)\}/g, function (_, name) { return values[name]; });
  }

  function stored(key) {
    try {
      return JSON.parse(localStorage.getItem(prefix + key));
    } catch (denied) {
      return denied && null;
    }
  }

  // The link comes first, then the setting, then the browser. game.language.best_match chooses in the same way.
  function wantedLanguage() {
    var linked = /(?:[?&;]|%(?:25)*(?:26|3b|3f))lang(?:=|%(?:25)*3d)([a-z]+)/i.exec(location.search) || [];
    var settings = (stored("v2-settings") || {}).settings || {};
    var tags = [linked[1], settings.language].concat(navigator.languages || navigator.language);
    var matches = tags.map(function (tag) {
      var base = String(tag).toLowerCase().split(/[-_]/)[0];
      return Object.keys(build.messages).filter(function (code) { return code.slice(0, 2) === base; })[0];
    });
    return matches.filter(Boolean)[0] || "en";
  }

  function showLanguage(code) {
    messages = build.messages[code] || {};
    root.lang = code;
    document.title = byId("title").textContent = tr("{name}: Klondike, FreeCell and Pat Hand", { name: build.name });
    byId("progress").setAttribute("aria-label", tr("Loading"));
    byId("stage").textContent = tr("Setting the table");
    byId("retry").textContent = tr("Try again");
    byId("rules-link").textContent = tr("Read the rules");
    byId("rules-link").href = code === "en" ? "rules.html" : "rules-" + code + ".html";
  }

  function showFailure(problem, detail) {
    root.setAttribute("data-state", "error");
    byId("cover").className = "";
    byId("cover").style.backgroundImage = "";
    byId("loading").hidden = true;
    byId("problem").textContent = problem;
    byId("detail").textContent = String(detail || "").trim().split("\n").pop().slice(0, 240);
    byId("failure").hidden = false;
    byId("retry").focus();
  }

  function fail(cause) {
    var playing = root.getAttribute("data-state") === "ready";
    if (failed) return;
    failed = true;
    showFailure(
      playing
        ? tr("The game stopped because of an error. Try again to carry on from your last saved move.")
        : tr("The game could not be loaded. Check your connection, then try again."),
      (cause && cause.message) || cause
    );
  }

  // Browsers and their extensions run scripts of their own in the page, and those may throw too.
  function failIfOurs(error, file) {
    var trace = file + " " + (error && error.stack);
    var isOurs = trace.indexOf(build.scripts) >= 0 || trace.indexOf(build.pyodide) >= 0;
    if (isOurs || (window.WebAssembly && error instanceof WebAssembly.RuntimeError)) fail(error);
  }

  function isModern() {
    try {
      new DecompressionStream("deflate-raw");
      return WASM_PROBES.every(function (probe) {
        return WebAssembly.validate(new window.Uint8Array(WASM_START.concat(probe)));
      });
    } catch (missing) {
      return !missing;
    }
  }

  function showOwnTable() {
    var picture = stored("picture");
    if (!picture || !/^data:image\/jpeg;base64,[\w+/=]+$/.test(picture.image)) return false;
    // The picture is used only if the window has about its shape. matchMedia avoids the layout that innerWidth forces.
    var sameShape = matchMedia(
      "(min-aspect-ratio: " + Math.round(picture.aspect * 890) + "/1000) and " +
      "(max-aspect-ratio: " + Math.round(picture.aspect * 1130) + "/1000)"
    ).matches;
    if (!sameShape || (location.search && location.search !== picture.link)) return false;
    byId("cover").className = "own-table";
    byId("cover").style.backgroundImage = "url(" + picture.image + ")";
    return true;
  }

  function addScript(path, type) {
    return new window.Promise(function (loaded) {
      var script = document.createElement("script");
      script.type = type;
      script.src = path;
      script.onload = loaded;
      script.onerror = function () { fail(tr("The game's scripts did not arrive.")); };
      document.head.appendChild(script);
    });
  }

  function startLoading() {
    if (started) return;
    started = true;
    var link = document.createElement("link");
    link.rel = "modulepreload";
    link.href = build.pyodide + "pyodide.mjs";
    addScript(build.scripts + "boot.js", "module");
    // This is loaded as a classic script, because Chromium then caches its compiled code for the next visit.
    window.shell.runtimeScript = addScript(build.pyodide + "pyodide.asm.js", "text/javascript");
    document.head.appendChild(link);
  }

  window.shell = {
    build: build,
    prefix: prefix,
    fail: fail,
    hasFailed: function () { return failed; },
    language: wantedLanguage(),
    showLanguage: showLanguage,
    tr: tr,
    installOffer: null,
    runtimeScript: null,
    progress: function (share, stage) {
      // Skip steps of under 3%, because each repaint takes time from the loading itself.
      if (share * 100 < percent + 3) return;
      percent = Math.round(share * 100);
      byId("bar").style.transform = "scaleX(" + share + ")";
      byId("progress").setAttribute("aria-valuenow", percent);
      byId("stage").textContent = stage;
    }
  };

  showLanguage(window.shell.language);
  byId("retry").onclick = function () { location.reload(); };
  // A fatal error in the runtime bypasses every try and catch.
  addEventListener("error", function (event) { failIfOurs(event.error || event.message, event.filename); });
  addEventListener("unhandledrejection", function (event) { failIfOurs(event.reason); });
  // The offer to install may come before the game has loaded. It is kept until the game wants to show it.
  addEventListener("beforeinstallprompt", function (event) {
    event.preventDefault();
    window.shell.installOffer = event;
  });
  addEventListener("appinstalled", function () { window.shell.installOffer = null; });

  if (!isModern()) {
    showFailure(
      tr("This browser is too old for the game, or has WebAssembly turned off."),
      tr("It needs Chrome 112, Firefox 113, Safari 16.4 or newer.")
    );
    return;
  }
  if (showOwnTable() && !document.hidden) {
    // Wait for the picture to be painted. Loading from the cache keeps the processor busy, and would delay it.
    new PerformanceObserver(startLoading).observe({ type: "paint", buffered: true });
    setTimeout(startLoading, 200);
  } else {
    startLoading();
  }
})();
