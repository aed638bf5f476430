import type { App } from '../app.js';
import type { Workbench } from './workbench.js';

/** The editor, whose code loads on first use. */
export type LazyEditor = {
  load(): Promise<Workbench>;
  /** Acts once it has loaded, or tells the user that it could not. */
  use(act: (bench: Workbench) => unknown): void;
};

export function lazyEditor(app: App): LazyEditor {
  let bench: Workbench | undefined;
  const load = async (): Promise<Workbench> => {
    if (bench) return bench;
    const { Workbench } = await import('./workbench.js');
    return (bench ??= new Workbench(app));
  };
  // A reload can come back editing, without any command.
  app.toolbox.editingBegan.listen(() => app.notices.follow(load()));
  // A scene can open with the slingshot in hand.
  app.toolbox.toolChanged.listen(() => {
    if (app.toolbox.tool === 'sling') app.notices.follow(load());
  });
  return {
    load,
    use(act): void {
      app.notices.follow(load().then(act));
    },
  };
}
