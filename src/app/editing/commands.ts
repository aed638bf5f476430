// The ways into the editor, whose code loads on first use.
import type { Command } from '../../ui/command.js';
import type { Page } from '../../ui/panel.js';
import type { App } from '../start.js';
import { type ToolName, TOOLS } from './tool-list.js';
import type { Workbench } from './workbench.js';

export type EditorDoors = {
  tools: Command[];
  edit: Command;
  scenes: Command[];
  keep: Command;
  load(): Promise<unknown>;
  inspector(): Promise<Page>;
};

export function editorDoors(app: App): EditorDoors {
  const { game, notices } = app;
  let loading: Promise<Workbench> | undefined;
  const load = (): Promise<Workbench> =>
    (loading ??= import('./workbench.js').then(({ Workbench }) => new Workbench(app)));
  const withBench = (act: (bench: Workbench) => unknown): void => {
    load().then(act, () =>
      notices.show('error', 'The editor could not be loaded. Check the connection, and reload.'),
    );
  };
  const tools = Object.entries(TOOLS).map(([name, { label, icon }], at): Command => ({
    label,
    icon,
    key: String(at + 1),
    run: () => withBench(() => game.setTool(name as ToolName)),
    isOn: () => game.tool === name,
  }));
  return {
    tools,
    edit: {
      label: 'Edit',
      icon: 'edit',
      key: 'E',
      run: () => withBench(() => game.setEditing(!game.session.editing)),
      isOn: () => game.session.editing,
    },
    scenes: [
      {
        label: 'New scene, from above',
        icon: 'blank',
        run: () => withBench((bench) => bench.startEmpty('above')),
      },
      {
        label: 'New scene, from the side',
        icon: 'blank',
        run: () => withBench((bench) => bench.startEmpty('side')),
      },
    ],
    keep: {
      label: 'Keep this moment',
      icon: 'keep',
      run: () => withBench((bench) => bench.keepMoment()),
      isEnabled: () => !game.session.editing,
    },
    load,
    inspector: async () => (await import('./inspector-page.js')).inspectorPage(app, await load()),
  };
}
