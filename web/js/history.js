// The address bar and the browser's Back button. Back closes a dialog, or leaves a table, before it leaves the site.
//
// Each open screen has one history entry, which records how deep it is. Closing a screen with its own button leaves
// the entry for reuse, because stepping back from a script would race with the player's own navigation.
//
// An entry is added only during a gesture. If a page adds one at any other time, such as just after Back, Chromium's
// Back button skips all of the page's entries and leaves the site.
const depthOfEntry = () => history.state?.depth ?? 0;
let link = location.search;
let depth = depthOfEntry();
let wantedDepth = 0;
let hasGestureSinceBack = false;

function addMissingEntries() {
  // Firefox before 120 has no userActivation.
  if (!hasGestureSinceBack || navigator.userActivation?.isActive === false) return;
  while (depth < wantedDepth) history.pushState({ depth: ++depth }, "");
}

export function setLink(query) {
  link = query;
  history.replaceState(history.state, "", query || location.pathname);
}

export function catchBack(presses) {
  wantedDepth = presses;
  addMissingEntries();
}

// Called after the game has answered a tap, a click or a key.
export function noteGesture() {
  hasGestureSinceBack = true;
  addMissingEntries();
}

export const passBack = () => history.back();

export function watchHistory(send) {
  addEventListener("popstate", () => {
    hasGestureSinceBack = false;
    // The entry that we land on may hold the link of an earlier deal, so write the current link over it.
    setLink(link);
    if (depthOfEntry() !== depth) send({ type: depthOfEntry() < depth ? "back" : "forward" });
    depth = depthOfEntry();
  });
  // A page that comes back from the browser's cache may do so at any of its entries.
  addEventListener("pageshow", () => {
    hasGestureSinceBack = false;
    depth = depthOfEntry();
  });
}
