// A run leaves the app as a file, a link or a test. Each holds it up to the cursor.
import { button, el } from '../../dom/elements.js';
import { explainDifference, writeRecording } from '../../replay/recording.js';
import { testSource } from '../../replay/test-source.js';
import { formatJson } from '../../scene/stringify.js';
import { showDialog } from '../../ui/dialog.js';
import { download } from '../../ui/download.js';
import type { App } from '../app.js';
import { fileStemOf } from '../storage/save.js';
import { shareLink } from '../storage/share.js';

function recordingOf({ runtime: { session } }: App): { stem: string; name: string; text: string } {
  const tape = session.run.cut();
  // The camera is no part of the result, so the recording takes the one that is tuned now.
  const scene = { ...tape.scene, camera: session.scene.camera };
  const stem = fileStemOf(scene.name);
  return {
    stem,
    name: `${stem}.recording.json`,
    text: `${formatJson(writeRecording({ ...tape, scene }))}\n`,
  };
}

export function saveRecording(app: App): void {
  const { name, text } = recordingOf(app);
  download(name, text);
}

export function shareRecording(app: App): void {
  const { name, text } = recordingOf(app);
  shareLink(app, 'recording', text, () => download(name, text));
}

export function exportTest(app: App): void {
  const { session } = app.runtime;
  session.pause();
  const { stem, name, text } = recordingOf(app);
  const { snapshot, hash } = session.run.frame;
  const source = testSource(name, session.run.tape.scene, snapshot, hash);
  const save = (file: string, content: string): HTMLElement =>
    button(`Save ${file}`, () => download(file, content), { class: 'fb-plain fb-primary' });
  showDialog(
    app.shell,
    'This run as a Vitest test',
    el(
      'p',
      {},
      'Save both files side by side in a project that has flingbox installed, and run ',
      el('kbd', {}, 'npx vitest'),
      '.',
    ),
    el('textarea', { class: 'fb-code', readonly: true, wrap: 'off', 'aria-label': 'The test' }, source),
    el('div', 'fb-row', save(`${stem}.test.ts`, source), save(name, text)),
  );
}

export function warnOfDifference({ notices, runtime }: App): void {
  const { differsAt, tape } = runtime.session.run;
  if (differsAt !== undefined)
    notices.show('warning', `${explainDifference(differsAt, tape.rules)} It plays on all the same.`);
}
