import { inputsOf, Recorder } from '../../src/index.js';

/** A stored recording's run, with the hashes that today's rules give. */
export function recordedAnew(recording) {
  const recorder = new Recorder(recording.scene);
  for (const input of inputsOf(recording)) recorder.step(input);
  return JSON.parse(JSON.stringify(recorder.recording()));
}
