import { button, el } from '../../dom/elements.js';
import { explainDifference } from '../../replay/own-rules.js';
import { testSource } from '../../replay/test-source.js';
import { showDialog } from '../../ui/dialog.js';
import { download } from '../../ui/download.js';
import type { App } from '../app.js';
import { shareLink } from '../storage/share.js';
import { fileOf, recordingOf } from './recording-file.js';

export function shareRecording(app: App): void {
  const { run, scene } = app.runtime.session;
  const { name, text } = fileOf(recordingOf(run.whole(), scene));
  shareLink(app, 'recording', text, () => download(name, text));
}

/** A test asserts what is showing, so it stops at the cursor. */
export function exportTest(app: App): void {
  const { session } = app.runtime;
  session.pause();
  const { stem, name, text } = fileOf(recordingOf(session.run.cut(), session.scene));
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
    notices.show('warning', `${explainDifference(differsAt, tape)} It plays on all the same.`);
}
