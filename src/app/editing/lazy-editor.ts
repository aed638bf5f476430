import type { App } from '../app.js';
import type { Workbench } from './workbench.js';

/** The editor, whose code loads on first use. */
export type LazyEditor = {
  load(): Promise<Workbench>;
  /** Acts once it has loaded, or tells the user that it could not. */
  use(act: (bench: Workbench) => unknown): void;
};

export function lazyEditor(app: App): LazyEditor {
  let loading: Promise<Workbench> | undefined;
  const load = (): Promise<Workbench> =>
    (loading ??= import('./workbench.js').then(({ Workbench }) => new Workbench(app)));
  return {
    load,
    use(act): void {
      load().then(act, () =>
        app.notices.show('error', 'The editor could not be loaded. Check the connection, and reload.'),
      );
    },
  };
}
