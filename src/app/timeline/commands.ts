import { messageOf } from '../../error.js';
import type { Command } from '../../ui/command.js';
import type { App } from '../app.js';
import type * as Exports from './exports.js';

export type RecordingCommands = Record<'save' | 'test', Command> & { share?: Command };

/** The exports' code loads on first use. */
export function exporting(app: App, action: keyof typeof Exports): () => void {
  return () =>
    void import('./exports.js')
      .then((all) => all[action](app))
      .catch((error: unknown) => app.notices.show('error', messageOf(error)));
}

export function recordingCommands(app: App): RecordingCommands {
  const isEnabled = (): boolean => !app.runtime.session.isEditing;
  return {
    save: { label: 'Save the recording', icon: 'save', run: exporting(app, 'saveRecording'), isEnabled },
    ...(app.wholePage && {
      share: { label: 'Share the recording', icon: 'link', run: exporting(app, 'shareRecording'), isEnabled },
    }),
    test: {
      label: 'Export as test',
      word: 'Test',
      icon: 'test',
      key: 'T',
      run: exporting(app, 'exportTest'),
      isEnabled,
    },
  };
}
