import { decodeText, readBytes } from '../encoding/text.js';
import { readFromDisk } from '../levels/disk.js';
import { withRecording } from '../replay/open-recording.js';
import { replay } from '../replay/replay.js';

/** Resolves to whether the replay matched. */
export async function replayFile(file: string, json: boolean): Promise<boolean> {
  const text = decodeText(await readBytes(file, readFromDisk));
  const { simulation, difference } = await withRecording(text, file, replay);
  const ticks = simulation.tick;
  const hash = simulation.hash();
  if (json) console.log(JSON.stringify({ matches: !difference, ticks, hash, difference }, null, 2));
  else console.log(difference?.reason ?? `The replay matches: ${ticks} ticks, hash ${hash}`);
  return !difference;
}
