// The only part of the polygon lab that is in the first load.
import { messageOf } from '../../error.js';
import type { App } from '../start.js';

/** Covers the stage with the lab for as long as its built-in scene is open. */
export function addPolygonLab(app: App): void {
  const { shell, game, opener, notices } = app;
  let seen = game.opened;
  let loading: Promise<void> | undefined;
  const load = async (): Promise<void> => {
    try {
      (await import('./screen.js')).addLabScreen(app);
    } catch (error) {
      notices.show('error', `The polygon lab did not load: ${messageOf(error)}`);
      loading = undefined;
    }
  };
  shell.watch(() => {
    if (seen === game.opened) return;
    seen = game.opened;
    game.covered = opener.builtIn === 'polygons';
    if (game.covered) loading ??= load();
  });
}
