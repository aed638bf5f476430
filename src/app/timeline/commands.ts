import type { Command } from '../../ui/command.js';
import type { App } from '../app.js';
import { loadCodecs } from '../files/lazy-codecs.js';
import type * as Exports from './exports.js';
import { PreviousRun } from './previous-run.js';
import { recordingOfRun, saveRecording } from './recording-file.js';

export type RecordingCommands = Record<'save' | 'savePrevious' | 'test', Command> & { share?: Command };

/** The exports' code loads on first use. */
export function exporting(app: App, action: keyof typeof Exports): () => void {
  return () =>
    app.notices.follow(Promise.all([import('./exports.js'), loadCodecs()]).then(([all]) => all[action](app)));
}

export function recordingCommands(app: App): RecordingCommands {
  const isEnabled = (): boolean => !app.runtime.session.isEditing;
  const saving = (save: () => void) => (): void => app.notices.follow(loadCodecs().then(save));
  const previous = new PreviousRun(app);
  return {
    save: {
      label: 'Save the recording',
      tip: 'This run as a file that replays exactly',
      icon: 'save',
      run: saving(() => saveRecording(recordingOfRun(app))),
      isEnabled,
    },
    savePrevious: {
      label: 'Save the previous run',
      tip: 'The run before the last restart',
      icon: 'save',
      run: saving(() => previous.save()),
      isEnabled: () => previous.exists,
    },
    ...(app.wholePage && {
      share: { label: 'Share the recording', icon: 'link', run: exporting(app, 'shareRecording'), isEnabled },
    }),
    test: {
      label: 'Export as test',
      tip: 'Turn this run into a Vitest test',
      word: 'Test',
      icon: 'test',
      key: 'T',
      run: exporting(app, 'exportTest'),
      isEnabled,
    },
  };
}
