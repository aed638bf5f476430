// A run leaves the app as a file, a link or a test. Each holds it up to the cursor.
import { explainDifference, writeRecording } from '../../replay/recording.js';
import { testSource } from '../../replay/test-source.js';
import { formatJson } from '../../scene/stringify.js';
import { showDialog } from '../../ui/dialog.js';
import { button, el } from '../../ui/dom.js';
import { download } from '../../ui/download.js';
import type { App } from '../start.js';
import { fileStemOf } from '../storage/save.js';
import { shareLink } from '../storage/share.js';

function recordingOf({ game: { session } }: App): { stem: string; name: string; text: string } {
  const tape = session.timeline.cut();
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
  const { session } = app.game;
  session.paused = true;
  const { stem, name, text } = recordingOf(app);
  const { snapshot, hash } = session.timeline.frame;
  const source = testSource(name, session.timeline.tape.scene, snapshot, hash);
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

export function warnOfDifference({ notices, game }: App): void {
  const { differsAt, tape } = game.session.timeline;
  if (differsAt !== undefined)
    notices.show('warning', `${explainDifference(differsAt, tape.rules)} It plays on all the same.`);
}
