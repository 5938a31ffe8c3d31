// Names a key so that shortcuts work on any keyboard layout. game/host/desktop_keys.py follows the same rules.
const isLatin = (key) => /^[ -~]+$/.test(key) && !["Dead", "Process", "Unidentified"].includes(key);

export function keyName({ key, code, shiftKey }) {
  // Some keys go by position: AZERTY types digits only with Shift, and a Russian layout has no "?" on the slash key.
  if (/^Digit\d$/.test(code) && !shiftKey) return code.at(-1);
  if (isLatin(key)) return key;
  if (/^Key[A-Z]$/.test(code)) return shiftKey ? code.at(-1) : code.at(-1).toLowerCase();
  return code === "Slash" && shiftKey ? "?" : key;
}
