// Saves and opens files, and shares, copies and pastes text.
const isPhoneOrTablet = () => matchMedia("(pointer: coarse)").matches;

function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// A copy that is installed on an iPhone cannot download, so phones get the share sheet, which can save to Files.
// A computer's share sheet cannot save, so it gets a download.
export async function saveFile(name, text, notify) {
  const file = new File([text], name, { type: "application/json" });
  try {
    if (isPhoneOrTablet() && navigator.canShare?.({ files: [file] })) await navigator.share({ files: [file] });
    else download(file);
  } catch (error) {
    if (error.name === "AbortError") return;
    if (navigator.standalone) return notify("not-exported", error.message);
    // A browser may offer to share files, and then refuse this kind.
    download(file);
  }
  notify("exported", name);
}

// This is a module variable because Safari may garbage-collect an input that nothing refers to, and lose its event.
let chooser;

export function chooseFile(limit, chosen, failed) {
  chooser = Object.assign(document.createElement("input"), { type: "file", accept: ".json,application/json" });
  // Read at most one byte more than the limit. That is enough for the game to see that the file is too big.
  chooser.onchange = () => chooser.files[0]?.slice(0, limit + 1).arrayBuffer().then(chosen, failed);
  chooser.click();
}

export async function share(text, notify) {
  try {
    if (navigator.share && isPhoneOrTablet()) {
      await navigator.share({ text });
    } else {
      await navigator.clipboard.writeText(text);
      notify("copied");
    }
  } catch (error) {
    if (error.name !== "AbortError") notify(copyWithCommand(text) ? "copied" : "not-copied");
  }
}

export async function paste(pasted, failed) {
  try {
    pasted(await navigator.clipboard.readText());
  } catch {
    failed();
  }
}

// The fallback for when sharing or the clipboard fails, as on plain HTTP, which has no navigator.clipboard.
function copyWithCommand(text) {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}
