import { messageOf } from '../../error.js';
import type { Command } from '../../ui/command.js';
import type { App } from '../app.js';

export function storageCommands(app: App): { save: Command; share?: Command; drafts?: Command } {
  const reporting = (work: () => Promise<void>) => (): void =>
    void work().catch((error: unknown) => app.notices.show('error', messageOf(error)));
  const save: Command = {
    label: 'Save as a file',
    icon: 'save',
    key: 'Ctrl+S',
    run: reporting(async () => (await import('./save.js')).saveScene(app.doc.scene)),
  };
  const share: Command = {
    label: 'Share a link',
    icon: 'link',
    run: reporting(async () => (await import('./share.js')).shareScene(app)),
  };
  const drafts: Command = {
    label: 'Autosaved scenes',
    icon: 'drafts',
    run: reporting(async () => (await import('./drafts-dialog.js')).showDrafts(app)),
  };
  // A link would lead to the host's page, which does not open it.
  return app.wholePage ? { save, share, drafts } : { save };
}
