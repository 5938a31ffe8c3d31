// What a key means on any layout. game/host/desktop_keys.py follows the same rules.
const isLatin = (key) => /^[ -~]+$/.test(key) && !["Dead", "Process", "Unidentified"].includes(key);

export function keyName({ key, code, shiftKey }) {
  // AZERTY keeps its digits behind Shift, and Russian its question mark.
  if (/^Digit\d$/.test(code) && !shiftKey) return code.at(-1);
  if (isLatin(key)) return key;
  if (/^Key[A-Z]$/.test(code)) return shiftKey ? code.at(-1) : code.at(-1).toLowerCase();
  return code === "Slash" && shiftKey ? "?" : key;
}
