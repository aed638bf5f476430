import { gesturesOf } from './gestures.js';
import type { Command } from '../../ui/command.js';
import { showHelp } from '../../ui/help.js';
import { addKeyPointer } from '../../ui/key-pointer.js';
import type { App } from '../app.js';
import { editorCommands } from '../editing/commands.js';
import { type LazyEditor, lazyEditor } from '../editing/lazy-editor.js';
import { TOOLS } from '../editing/tool-list.js';
import { pickFiles } from '../files/file-drop.js';
import { addSidePanel } from '../layout/side-panel.js';
import { checkCommand } from '../level-check/command.js';
import { showsPolygonLab } from '../polygon-lab/showing.js';
import { addStats } from '../stage/stats.js';
import { storageCommands } from '../storage/commands.js';
import { type RecordingCommands, recordingCommands } from '../timeline/commands.js';
import { restrict, togetherCommand } from '../together/command.js';
import { playerCommands } from './players.js';
import { type TimeCommands, timeCommands } from './time.js';
import { type ViewCommands, viewCommands } from './view.js';

/** The commands that have a button, or a place in the File menu. */
export type Commands = Record<
  'edit' | 'check' | 'inspector' | 'cameraLab' | 'stats' | 'help' | 'keyPointer',
  Command
> & {
  time: TimeCommands;
  view: ViewCommands;
  players: Record<'add' | 'remove', Command>;
  recording: RecordingCommands;
  tools: Command[];
  /** None in a mounted sandbox, since a link would lead to the host's page. */
  together: Command[];
  fileMenu: Command[][];
  editor: LazyEditor;
};

/** A copy of a command that is also off while the polygon lab hides the world that it acts on. */
function needingWorld({ doc }: App, command: Command): Command {
  return { ...command, isEnabled: () => !showsPolygonLab(doc) && command.isEnabled?.() !== false };
}

function allNeedingWorld<Group extends Record<string, Command>>(app: App, group: Group): Group {
  const entries = Object.entries(group).map(([name, command]) => [name, needingWorld(app, command)]);
  return Object.fromEntries(entries) as Group;
}

function generalCommands(app: App, editor: LazyEditor): Record<'open' | 'help', Command> {
  const help = (): void => showHelp(app.shell, gesturesOf(app.doc.scene), app.commands);
  return {
    open: {
      label: 'Open a file',
      tip: 'A Tiled or LDtk level, a zip, a text map, a scene or a recording',
      icon: 'open',
      key: 'Ctrl+O',
      run: () => pickFiles((files) => void app.opener.openFiles(files)),
    },
    // The editor brings keys of its own, which belong in the list.
    help: { label: 'Help', icon: 'help', key: '?', run: () => void editor.load().then(help, help) },
  };
}

/** Makes the commands, with the panel and the marks that they switch, and lists them for the keys and the help. */
export function createCommands(app: App): Commands {
  app.shell.labelOfKey = (key): string => app.runtime.controls.keyboard.layout.labelOf(key);
  const editor = lazyEditor(app);
  const editing = editorCommands(app, editor);
  const edit = needingWorld(app, editing.edit);
  const check = needingWorld(app, checkCommand(app));
  const keep = needingWorld(app, editing.keep);
  const tools = editing.tools.map((tool) => needingWorld(app, tool));
  const time = allNeedingWorld(app, timeCommands(app));
  const view = allNeedingWorld(app, viewCommands(app));
  const panels = allNeedingWorld(app, { ...addSidePanel(app, editor, view.compare), stats: addStats(app) });
  const players = allNeedingWorld(app, playerCommands(app));
  const recording = allNeedingWorld(app, recordingCommands(app));
  const { drafts, ...sceneSaving } = storageCommands(app);
  const saving = Object.values(allNeedingWorld(app, sceneSaving));
  const { open, help } = generalCommands(app, editor);
  const opening = drafts ? [open, drafts] : [open];
  const keyPointer = addKeyPointer(app.shell);
  const together = app.wholePage ? [needingWorld(app, togetherCommand(app))] : [];
  const { reset, ...clock } = time;
  const building = Object.keys(TOOLS).flatMap((name, at) =>
    name === 'hand' || name === 'sling' ? [] : tools[at],
  );
  restrict(app, 'opener', reset, edit, keep, ...building, ...editing.scenes, ...opening);
  restrict(app, 'alone', ...Object.values(clock), ...Object.values(players), check, recording.test);

  Object.assign(app.commands, {
    Time: Object.values(time),
    View: Object.values(view),
    Players: [...Object.values(players), ...together],
    Tools: [edit, check, ...tools, keyPointer],
    App: [...opening, help, ...saving, ...Object.values(recording)],
    Panels: Object.values(panels),
  });
  const fileMenu = [
    [...editing.scenes, ...opening],
    [keep, ...saving, ...together],
    Object.values(recording),
  ];
  return {
    editor,
    time,
    view,
    players,
    recording,
    tools,
    together,
    fileMenu,
    edit,
    check,
    help,
    keyPointer,
    ...panels,
  };
}
