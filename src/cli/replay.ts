import { stat } from 'node:fs/promises';
import { parseJson } from '../encoding/json.js';
import { decodeText, readBytes } from '../encoding/text.js';
import { FlingboxError } from '../error.js';
import { readFromDisk } from '../levels/disk.js';
import { withRecording } from '../replay/open-recording.js';
import { Recorder } from '../replay/recorder.js';
import { readRecording } from '../replay/recording.js';
import type { Recording } from '../replay/write-recording.js';
import { replay } from '../replay/replay.js';
import { RULES_VERSION } from '../rules/version.js';
import { formatJson } from '../scene/stringify.js';
import { contentOf } from './open.js';
import { checkOut, writeOut } from './out-file.js';

/** What other rules made cannot be made again, so it is no earlier output. Nor is the file that is being read. */
async function checkIsSpare(out: string, file: string): Promise<void> {
  await checkOut(out, 'a recording');
  const content = await contentOf(out);
  if (!content?.length) return;
  const { rules } = (await parseJson(decodeText(content), out)) as Partial<Recording>;
  const [one, other] = await Promise.all([out, file].map((path) => stat(path, { bigint: true })));
  const isInput = one.dev === other.dev && one.ino === other.ino;
  if (!isInput && rules === RULES_VERSION) return;
  const what = isInput ? 'the recording itself' : 'a recording from another version of the rules';
  throw new FlingboxError(`--out would overwrite ${out}, which is ${what}. Choose another name`);
}

function recordAnew(recording: unknown): Recording {
  const { scene, inputs } = readRecording(recording);
  const recorder = new Recorder(scene);
  for (const input of inputs) recorder.step(input);
  return recorder.recording();
}

/** Resolves to whether the replay matched, or was stored anew. */
export async function replayFile(file: string, json: boolean, out?: string): Promise<boolean> {
  const text = decodeText(await readBytes(file, readFromDisk));
  if (out !== undefined) await checkIsSpare(out, file);
  const { simulation, difference } = await withRecording(text, file, replay);
  const { tick: ticks, outcome } = simulation;
  const hash = simulation.hash();
  let summary = difference?.reason ?? `The replay matches: ${ticks} ticks, hash ${hash}`;
  if (out !== undefined) {
    await writeOut(out, 'a recording', `${formatJson(await withRecording(text, file, recordAnew))}\n`);
    summary = `Wrote ${out} under version ${RULES_VERSION} of the rules: ${ticks} ticks, ${outcome ? `${outcome}, ` : ''}hash ${hash}`;
  }
  console.log(
    json ? JSON.stringify({ matches: !difference, ticks, hash, difference, out }, null, 2) : summary,
  );
  return !difference || out !== undefined;
}
