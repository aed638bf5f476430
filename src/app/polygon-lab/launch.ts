// The only part of the polygon lab that is in the first load.
import type { App } from '../app.js';
import { showsPolygonLab } from './showing.js';

/** Loads the lab when its built-in scene is first opened. */
export function addPolygonLab(app: App): void {
  const { doc, notices } = app;
  let loading: Promise<void> | undefined;
  const load = async (): Promise<void> => {
    try {
      (await import('./screen.js')).addLabScreen(app);
    } catch (error) {
      notices.fail(error);
      loading = undefined;
    }
  };
  doc.opened.listen(() => {
    if (showsPolygonLab(doc)) loading ??= load();
  });
}
