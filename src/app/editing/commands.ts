// The ways into the editor.
import { canShoot } from '../../rules/readings.js';
import type { Command } from '../../ui/command.js';
import type { App } from '../app.js';
import type { LazyEditor } from './lazy-editor.js';
import { type ToolName, TOOLS } from './tool-list.js';

type EditorCommands = { tools: Command[]; edit: Command; scenes: Command[]; keep: Command };

export function editorCommands({ runtime: { session }, toolbox }: App, editor: LazyEditor): EditorCommands {
  return {
    tools: Object.entries(TOOLS).map(([name, { label, word, icon }], at) => ({
      label,
      word,
      icon,
      key: String(at + 1),
      run: () => editor.use(() => toolbox.setTool(name as ToolName)),
      isOn: () => toolbox.tool === name,
      face: () => ({ label: name === 'hand' && !canShoot(session.moment.now) ? word : label, word, icon }),
    })),
    edit: {
      label: 'Edit',
      tip: 'Stop the world, and change the scene',
      icon: 'edit',
      key: 'E',
      run: () => editor.use(() => toolbox.setEditing(!session.isEditing)),
      isOn: () => session.isEditing,
    },
    scenes: [
      {
        label: 'New scene, from above',
        icon: 'blank',
        run: () => editor.use((bench) => bench.startEmpty('above')),
      },
      {
        label: 'New scene, from the side',
        icon: 'blank',
        run: () => editor.use((bench) => bench.startEmpty('side')),
      },
    ],
    keep: {
      label: 'Keep this moment',
      tip: 'Make the scene start as things stand now',
      icon: 'keep',
      run: () => editor.use((bench) => bench.keepMoment()),
      isEnabled: () => !session.isEditing,
    },
  };
}
