import iconUrl from '../../../public/icon.svg';
import { el } from '../../dom/elements.js';
import { type Command, commandButton } from '../../ui/command.js';
import { createMenu } from '../../ui/menu.js';
import type { App } from '../app.js';
import type { Commands } from '../commands/all.js';
import { sceneMenu } from './scene-menu.js';

/** Fills the bar above the stage and the rail beside it. */
export function fillBars(app: App, commands: Commands): void {
  const { shell } = app;
  const { time, view } = commands;
  const buttons = (...some: Command[]): HTMLElement[] => some.map((command) => commandButton(shell, command));
  const divider = (): HTMLElement => el('span', 'fb-divider');
  const logo = el('img', { src: iconUrl, alt: '', width: 30, height: 30 });
  const check = commandButton(shell, commands.check, 'text');
  check.classList.add('fb-shortens');
  const together = commands.together.map((command) => commandButton(shell, command, 'text'));
  for (const button of together) button.classList.add('fb-shortens', 'fb-spare');
  const cameraButtons = [view.mode, view.compare].map((command) => commandButton(shell, command, 'text'));
  for (const button of cameraButtons) button.classList.add('fb-beckons');

  const [addPlayer, removePlayer] = buttons(commands.players.add, commands.players.remove);
  shell.watch(() => removePlayer.toggleAttribute('hidden', app.runtime.session.slots.length < 2));

  shell.bar.append(
    el('div', 'fb-brand', logo, el('span', {}, 'Flingbox')),
    sceneMenu(app),
    createMenu(shell, 'File', commands.fileMenu),
    check,
    ...together,
    divider(),
    ...buttons(time.pause, time.reset),
    commandButton(shell, commands.edit, 'text'),
    divider(),
    ...cameraButtons,
    el('span', 'fb-spacer'),
    commandButton(shell, commands.inspector, 'text'),
    commandButton(shell, commands.cameraLab, 'text'),
    ...buttons(commands.help),
  );
  shell.rail.append(
    ...buttons(...commands.tools),
    divider(),
    ...buttons(view.guides, view.follow, view.resume),
    addPlayer,
    removePlayer,
    ...buttons(view.debug, commands.stats, view.zoomIn, view.zoomOut),
  );
}
