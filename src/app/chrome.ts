// Fills the bars around the stage.
import iconUrl from '../../public/icon.svg';
import { type Command, commandButton } from '../ui/command.js';
import { el, setText } from '../ui/dom.js';
import { Panel } from '../ui/panel.js';
import type { Shell } from '../ui/shell.js';
import { BUILT_IN_SCENES } from './files/built-in-scenes.js';
import { appCommands, timeCommands, viewCommands } from './commands.js';
import { createMenu } from '../ui/menu.js';
import { type EditorDoors, editorDoors } from './editing/commands.js';
import type { App } from './start.js';
import { storageCommands } from './storage/commands.js';
import { addTimelineBar, recordingCommands } from './timeline/timeline-bar.js';
import { addStats } from './stats.js';
import type { Game } from './game.js';
import type { Opener } from './files/opener.js';

/** Pixels. Up to this width the panel takes half the stage, so it opens only when asked. */
const NARROW = 720;

function sceneMenu(shell: Shell, game: Game, opener: Opener): HTMLElement {
  const own = el('option', { value: '' });
  const builtIn = BUILT_IN_SCENES.map(({ id, title }) => el('option', { value: id }, title));
  const menu = el('select', { class: 'fb-select', 'aria-label': 'Scene', title: 'Scene' }, own, ...builtIn);
  let [loading, byKeyboard] = [0, false];
  menu.addEventListener('keydown', () => (byKeyboard = true));
  menu.addEventListener('pointerdown', () => (byKeyboard = false));
  menu.addEventListener('change', () => {
    // Someone who steps through the list with the arrows needs it to keep the focus.
    if (!byKeyboard) shell.stage.focus();
    loading++;
    void opener.openBuiltIn(menu.value).finally(() => loading--);
  });
  let shown: string | undefined;
  shell.watch(() => {
    // An edited built-in is listed as the user's own, so that the original can be chosen again.
    const edited = !!opener.builtIn && game.session.scene !== game.opened;
    const value = edited ? '' : (opener.builtIn ?? '');
    own.toggleAttribute('hidden', !!value);
    const { name } = game.session.scene;
    const title = name === game.opened.name && BUILT_IN_SCENES.find(({ id }) => id === opener.builtIn)?.title;
    setText(own, (title || name) + (edited ? ' (edited)' : ''));
    if (loading) shown = undefined;
    else if (shown !== value) menu.value = shown = value;
  });
  return menu;
}

function addPanel(app: App, doors: EditorDoors, compare: Command): Command {
  const { shell, game, opener } = app;
  const panel: Panel<'camera' | 'inspect' | 'level'> = new Panel(shell, {
    camera: {
      title: 'Camera',
      load: async () =>
        (await import('./lab/camera-page.js')).cameraPage(
          shell,
          game,
          compare,
          () => panel.current === 'camera' && !game.session.editing,
        ),
    },
    inspect: { title: 'Inspector', load: () => doors.inspector() },
    level: {
      title: 'Level',
      load: async () => (await import('./level-page.js')).levelPage(shell, game, opener),
    },
  });
  let [openings, editing] = [0, false];
  shell.watch(() => {
    const hasRoom = shell.root.clientWidth > NARROW;
    // What is solid in someone's own map is a guess, so the panel that explains it opens with the map.
    if (hasRoom && openings !== game.openings && game.opened.map && !opener.builtIn) panel.show('level');
    if (hasRoom && !editing && game.session.editing) panel.show('inspect');
    [openings, editing] = [game.openings, game.session.editing];
    shell.root.classList.toggle('fb-editing', editing);
  });
  game.commands.Panels = [{ label: 'Inspector', icon: 'tune', key: 'I', run: () => panel.toggle('inspect') }];
  return {
    label: 'Camera lab',
    icon: 'tune',
    key: 'L',
    run: () => panel.toggle('camera'),
    isOn: () => panel.current === 'camera',
  };
}

/** Turns a command off while the world that it acts on is hidden. */
function needsWorld(command: Command, game: Game): void {
  const isEnabled = command.isEnabled?.bind(command);
  command.isEnabled = () => !game.covered && isEnabled?.() !== false;
}

export function addChrome(app: App): void {
  const { shell, game, opener } = app;
  const [time, view, doors] = [timeCommands(game), viewCommands(game), editorDoors(app)];
  const general = appCommands(app, doors);
  game.commands = {
    Time: Object.values(time),
    View: Object.values(view),
    Tools: [doors.edit, ...doors.tools],
    App: Object.values(general),
  };
  const tune = addPanel(app, doors, view.compare);
  const stats = addStats(app);
  game.commands.Panels.push(tune, stats);
  const buttons = (...commands: Command[]): HTMLElement[] =>
    commands.map((command) => commandButton(shell, command));
  const divider = (): HTMLElement => el('span', 'fb-divider');
  const recording = recordingCommands(app);
  const storage = storageCommands(app);
  const saving = [...Object.values(storage), ...Object.values(recording)];
  game.commands.App.push(...saving);
  addTimelineBar(app, time.step, recording.test);
  const menu = createMenu(shell, 'File', [...doors.scenes, doors.keep, general.open, ...saving]);
  const { Time, View, Tools, Panels } = game.commands;
  for (const command of [...Time, ...View, ...Tools, ...Panels, doors.keep, ...saving]) {
    if (command !== storage.drafts) needsWorld(command, game);
  }

  shell.bar.append(
    el(
      'div',
      'fb-brand',
      el('img', { src: iconUrl, alt: '', width: 30, height: 30 }),
      el('span', {}, 'Flingbox'),
    ),
    sceneMenu(shell, game, opener),
    menu,
    divider(),
    ...buttons(time.pause, time.reset),
    commandButton(shell, doors.edit, 'text'),
    divider(),
    commandButton(shell, view.mode, 'text'),
    el('span', 'fb-spacer'),
    commandButton(shell, tune, 'text'),
    ...buttons(general.help),
  );
  shell.rail.append(
    ...buttons(...doors.tools),
    divider(),
    ...buttons(
      view.guides,
      view.follow,
      view.resume,
      view.compare,
      view.debug,
      stats,
      view.zoomIn,
      view.zoomOut,
    ),
  );
}
