// What stores a run needs a compressor, which the first frame can do without.
export { writeRecording } from '../replay/write-recording.js';
export { enableBytes } from '../rules/saves/bytes.js';
