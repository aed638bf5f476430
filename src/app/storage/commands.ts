import type { Command } from '../../ui/command.js';
import type { App } from '../app.js';
import { saveScene } from './save.js';

export function storageCommands(app: App): {
  save: Command;
  game: Command;
  share?: Command;
  drafts?: Command;
} {
  const reporting = (work: () => Promise<void>) => (): void => app.notices.follow(work());
  const save: Command = {
    label: 'Save as a file',
    icon: 'save',
    key: 'Ctrl+S',
    // Saving loads no code, so that it works without a connection.
    run(): void {
      try {
        saveScene(app.doc.scene);
        app.doc.exported.announce();
      } catch (error) {
        app.notices.fail(error);
      }
    },
  };
  const share: Command = {
    label: 'Share a link',
    tip: 'A link that holds the whole scene',
    icon: 'link',
    run: reporting(async () => (await import('./share.js')).shareScene(app)),
  };
  const game: Command = {
    label: 'Export as a game',
    tip: 'One HTML file that plays offline',
    icon: 'play',
    run: reporting(async () => (await import('../export/export-game.js')).exportGame(app)),
  };
  const drafts: Command = {
    label: 'Autosaved scenes',
    tip: 'Your earlier work, as this browser has kept it',
    icon: 'drafts',
    run: reporting(async () => (await import('./drafts-dialog.js')).showDrafts(app)),
  };
  // A link would lead to the host's page, which does not open it.
  return app.wholePage ? { save, share, game, drafts } : { save, game };
}
