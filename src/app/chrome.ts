// Fills the bars around the stage.
import iconUrl from '../../public/icon.svg';
import { type Command, commandButton } from '../ui/command.js';
import { el, setText } from '../ui/dom.js';
import { Panel } from '../ui/panel.js';
import type { Shell } from '../ui/shell.js';
import { BUILT_IN_SCENES } from './files/built-in-scenes.js';
import { appCommands, timeCommands, viewCommands } from './commands.js';
import type { Game } from './game.js';
import type { Opener } from './files/opener.js';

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
    setText(own, game.session.scene.name + (edited ? ' (edited)' : ''));
    if (loading) shown = undefined;
    else if (shown !== value) menu.value = shown = value;
  });
  return menu;
}

export function addChrome(shell: Shell, game: Game, opener: Opener, storage: Command[]): void {
  const [time, view, app] = [timeCommands(game), viewCommands(game), appCommands(shell, game, opener)];
  const panel: Panel<'camera' | 'level'> = new Panel(shell, {
    camera: {
      title: 'Camera',
      load: async () =>
        (await import('./lab/camera-page.js')).cameraPage(
          shell,
          game,
          view.compare,
          () => panel.current === 'camera',
        ),
    },
    level: {
      title: 'Level',
      load: async () => (await import('./level-page.js')).levelPage(shell, game, opener),
    },
  });
  // What is solid in someone's own map is a guess, so the panel that explains it opens with the map.
  let lastMap: unknown;
  shell.watch(() => {
    const { tiles } = game.session.scene.map ?? {};
    if (tiles && tiles !== lastMap && !opener.builtIn && !panel.current && shell.root.clientWidth > 720)
      panel.show('level');
    lastMap = tiles;
  });
  const tune: Command = {
    label: 'Camera lab',
    icon: 'tune',
    key: 'L',
    run: () => panel.toggle('camera'),
    isOn: () => panel.current === 'camera',
  };
  game.commands = {
    Time: Object.values(time),
    View: [tune, ...Object.values(view)],
    Keep: storage,
    App: Object.values(app),
  };
  const buttons = (...commands: Command[]): HTMLElement[] =>
    commands.map((command) => commandButton(shell, command));
  const divider = (): HTMLElement => el('span', 'fb-divider');

  shell.bar.append(
    el(
      'div',
      'fb-brand',
      el('img', { src: iconUrl, alt: '', width: 30, height: 30 }),
      el('span', {}, 'Flingbox'),
    ),
    sceneMenu(shell, game, opener),
    ...buttons(app.open, ...storage),
    divider(),
    ...buttons(time.pause, time.step, time.slow, time.reset),
    divider(),
    commandButton(shell, view.mode, 'text'),
    el('span', 'fb-spacer'),
    commandButton(shell, tune, 'text'),
    ...buttons(app.help),
  );
  shell.rail.append(
    ...buttons(view.guides, view.follow, view.resume, view.compare, view.debug),
    divider(),
    ...buttons(view.zoomIn, view.zoomOut),
  );
}
