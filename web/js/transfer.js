// Files and text on their way in and out of the game.
export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Kept here, because Safari forgets an input that nothing refers to.
let chooser;

export function chooseFile(limit, chosen, failed) {
  chooser = Object.assign(document.createElement("input"), { type: "file", accept: ".json,application/json" });
  // One byte over the limit is enough for the game to refuse it.
  chooser.onchange = () => chooser.files[0]?.slice(0, limit + 1).arrayBuffer().then(chosen, failed);
  chooser.click();
}

export async function share(text, notify) {
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) {
      await navigator.share({ text });
    } else {
      await navigator.clipboard.writeText(text);
      notify("copied");
    }
  } catch (error) {
    if (error.name !== "AbortError") notify(copyTheOldWay(text) ? "copied" : "not-copied");
  }
}

export async function paste(pasted, failed) {
  try {
    pasted(await navigator.clipboard.readText());
  } catch {
    failed();
  }
}

// Plain HTTP has no navigator.clipboard.
function copyTheOldWay(text) {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}
