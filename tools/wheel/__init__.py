"""Gets the WebAssembly wheel of pygame-ce, by download or by compiling it."""
