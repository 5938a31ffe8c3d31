// The address bar, and the browser's Back button, which closes dialogs and leaves a table before it leaves the site.
// Each has a history entry, added by the gesture that opens it: Chromium skips entries until the page has had one.
// Closing one on the screen leaves its entry for reuse, since a step back would race with the player's own navigation.
const depthOfEntry = () => history.state?.depth ?? 0;
let link = location.search;
let depth = depthOfEntry();
let isAtPlainAddress = !/(?:[?&;]|%26|%3b)game=/i.test(link);

export function setLink(query) {
  link = query;
  isAtPlainAddress = false;
  history.replaceState(history.state, "", query || location.pathname);
}

export function catchBack(presses) {
  // Someone who has only opened a link expects Back to lead where they came from.
  const hasPlayed = navigator.userActivation?.hasBeenActive ?? true;
  while ((hasPlayed || isAtPlainAddress) && depth < presses) history.pushState({ depth: ++depth }, "");
}

export const passBack = () => history.back();

export function watchHistory(send) {
  addEventListener("popstate", () => {
    // The entry may still name an earlier deal.
    setLink(link);
    if (depthOfEntry() !== depth) send({ type: depthOfEntry() < depth ? "back" : "forward" });
    depth = depthOfEntry();
  });
  // A page that comes back from the browser's cache may do so at any of its entries.
  addEventListener("pageshow", () => (depth = depthOfEntry()));
}
