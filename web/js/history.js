// The address bar, and the browser's Back button, which closes a dialog or leaves a table before it leaves the site.
// One extra history entry catches it. The page never steps back over that entry by itself, since such a step
// would race with the player's own navigation.
let link = location.search;
const isOnExtraEntry = () => history.state === "extra";

export function setLink(query) {
  link = query;
  history.replaceState(history.state, "", query || location.pathname);
}

export function catchBack() {
  // Someone who has only opened a link expects Back to lead where they came from.
  const hasPlayed = navigator.userActivation?.hasBeenActive ?? true;
  if (hasPlayed && !isOnExtraEntry()) history.pushState("extra", "");
}

export const passBack = () => history.back();

export function watchHistory(send) {
  addEventListener("popstate", () => {
    // The entry may still name an earlier deal.
    setLink(link);
    if (!isOnExtraEntry()) send({ type: "back" });
  });
}
