// All that reads or writes files, links and recordings. The first scene needs none of it, so it loads apart.
export { fromBase64 } from '@exodus/bytes/base64.js';
export { unpackLink } from '../../encoding/link.js';
export { loadLevel } from '../../levels/load-level.js';
export { withRecording } from '../../replay/open-recording.js';
export { readRecording } from '../../replay/recording.js';
export { writeRecording } from '../../replay/write-recording.js';
export { Dropped } from './dropped.js';
export { LeftLevels } from './left-levels.js';
