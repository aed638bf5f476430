// The only part of the polygon lab that is in the first load.
import { messageOf } from '../../error.js';
import type { Notices } from '../../ui/notices.js';
import type { Shell } from '../../ui/shell.js';
import type { Opener } from '../files/opener.js';
import type { Game } from '../game.js';

/** Covers the stage with the lab for as long as its built-in scene is open and nobody edits that scene. */
export function addPolygonLab(shell: Shell, game: Game, opener: Opener, notices: Notices): void {
  let seen = game.opened;
  let wanted = false;
  let loading: Promise<void> | undefined;
  const load = async (): Promise<void> => {
    try {
      (await import('./screen.js')).addLabScreen({ shell, game, opener, notices }, () => wanted);
    } catch (error) {
      notices.show('error', `The polygon lab did not load: ${messageOf(error)}`);
      loading = undefined;
    }
  };
  shell.watch(() => {
    if (seen !== game.opened) {
      seen = game.opened;
      wanted = opener.builtIn === 'polygons';
      if (wanted) loading ??= load();
    }
    if (shell.root.classList.contains('fb-editing')) wanted = false;
  });
}
