import { explainDifference } from '../../replay/own-rules.js';
import { download } from '../../ui/download.js';
import type { App } from '../app.js';
import { shareLink } from '../storage/share.js';
import { fileOf, recordingOfRun } from './recording-file.js';

export function shareRecording(app: App): void {
  const { name, text } = fileOf(recordingOfRun(app));
  shareLink(app, 'recording', text, () => download(name, text));
}

export { exportTest } from './test-dialog.js';

export function warnOfDifference({ notices, runtime }: App): void {
  const { differsAt, tape, rules } = runtime.session.run;
  if (differsAt !== undefined)
    notices.show('warning', `${explainDifference(differsAt, tape, rules)} It plays on all the same.`);
}
