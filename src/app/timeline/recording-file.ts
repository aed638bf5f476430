import type { Recording } from '../../replay/write-recording.js';
import type { Tape } from '../../replay/tape.js';
import type { Scene } from '../../scene/scene.js';
import { formatJson } from '../../scene/stringify.js';
import { download } from '../../ui/download.js';
import type { App } from '../app.js';
import { codecsNow } from '../files/lazy-codecs.js';
import { fileStemOf } from '../storage/save.js';

/** The name, the camera and whom it follows are no part of the result, so they are taken from the scene as it is `now`. */
export function recordingOf(tape: Tape, now: Scene): Recording {
  const follow = now.follow.filter((id) => tape.scene.bodies.some((body) => body.id === id));
  return codecsNow().writeRecording({
    ...tape,
    scene: { ...tape.scene, name: now.name, camera: now.camera, follow },
  });
}

/** The whole run so far: in a room, the match. */
export function recordingOfRun({ room, runtime: { session } }: App): Recording {
  return room?.match.recording() ?? recordingOf(session.run.whole(), session.scene);
}

export function fileOf(recording: Recording): { stem: string; name: string; text: string } {
  const stem = fileStemOf(recording.scene.name ?? '');
  return { stem, name: `${stem}.recording.json`, text: `${formatJson(recording)}\n` };
}

export function saveRecording(recording: Recording): void {
  const { name, text } = fileOf(recording);
  download(name, text);
}
