// Plays the game's samples through Web Audio, off the main thread.
const SUSPEND_AFTER_MS = 3000;
const LATEST_START_MS = 250;
const buffers = new Map();
let context, suspendTimer;
let allowed = false;

// Sound is off until the first gesture. Before that it would play late, or make start-up wait for the audio device.
export const allowSound = () => (allowed = Boolean(window.AudioContext));
export const canPlay = () => allowed;
export const hasSound = (name) => buffers.has(name);

export function addSound(name, samples, sampleRate) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(Float32Array.from(samples, (sample) => sample / 32768), 0);
  buffers.set(name, buffer);
}

// On iOS a context that was hidden or interrupted may stay silent for good, whatever its state says.
export function dropSoundContext() {
  clearTimeout(suspendTimer);
  context?.close().catch(() => {});
  context = undefined;
}

// iOS does not count a drag as a gesture, so it holds back the drag's sounds and plays them all at the next tap. To
// prevent that, a sound that has not started within LATEST_START_MS is dropped.
function cancelIfNotStarted(source) {
  const { currentTime } = source.context;
  setTimeout(() => source.context.currentTime === currentTime && source.disconnect(), LATEST_START_MS);
}

export function playSound(name) {
  try {
    if (["interrupted", "closed"].includes(context?.state)) dropSoundContext();
    context ??= new AudioContext();
    context.resume().catch(() => {});
    const source = new AudioBufferSourceNode(context, { buffer: buffers.get(name) });
    source.connect(context.destination);
    source.start();
    cancelIfNotStarted(source);
    // A running context costs power even when it is silent.
    clearTimeout(suspendTimer);
    suspendTimer = setTimeout(() => context?.suspend().catch(() => {}), SUSPEND_AFTER_MS);
  } catch {
    // A machine without sound plays in silence.
  }
}
