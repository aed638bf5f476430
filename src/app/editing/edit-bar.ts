// The bar below the stage while editing, and the editor's keys.
import { addStyles, button, el, setAttribute } from '../../dom/elements.js';
import type { Editor } from '../../editor/editor.js';
import { JOINT_TYPES } from '../../scene/joint.js';
import { type Command, commandButton } from '../../ui/command.js';
import type { App } from '../app.js';
import type { Choices } from './choices.js';
import { addJumpGuide } from './jump-guide.js';
import { dressPaletteButton, PALETTE } from './palette.js';
import paletteStyles from './palette.css?inline';
import type { ToolName } from './tool-list.js';

/** What the bar needs of the workbench. */
type Bench = { editor: Editor; choices: Choices; closePolygon(): void };

const TITLES: Record<string, string | undefined> = { ground: 'Erase', room: 'Camera room' };
const TIPS: Record<string, string | undefined> = {
  wall: 'Solid ground and walls',
  tree: 'The player can jump over it, seen from above',
  platform: 'Solid from above only',
  ground: 'Clear the tiles',
  brush: 'Paint where you drag',
  rectangle: 'Drag from corner to corner',
  fill: 'Click to fill an area',
  player: 'Where the player starts',
  enemy: 'It chases the player, and bites',
  spawner: 'It makes new enemies',
  room: 'Drag an area that the view keeps to',
  hinge: 'It lets a body turn about a point',
  weld: 'It holds two bodies as one',
  spring: 'Drag from one body to another. It stretches and pulls back',
  rope: 'Drag from one body to another. It keeps them within its length',
  slider: 'Drag the line along which a body may move',
  wheel: 'A sprung axle, with a motor',
};

function editCommands(app: App, bench: Bench): Record<string, Command> {
  const { editor } = bench;
  const isEditing = (): boolean => app.runtime.session.isEditing;
  const onSelection = (): boolean => isEditing() && editor.selection.size > 0;
  const selectAll = (): void => {
    app.toolbox.setTool('select');
    editor.selectAll();
  };
  const escape = (): void => {
    if (!editor.cancel() && !app.runtime.controls.pointers.busy) editor.selection = new Set();
    app.runtime.controls.pointers.cancelAll();
  };
  const remove: Command = {
    label: 'Delete',
    icon: 'trash',
    key: 'Delete',
    run: () => (editor.sketch.path ? editor.undo() : editor.removeSelection()),
    isEnabled: () => onSelection() || !!editor.sketch.path,
  };
  const redo: Command = {
    label: 'Redo',
    icon: 'redo',
    key: 'Ctrl+Shift+Z',
    repeats: true,
    run: () => editor.redo(),
    isEnabled: () => editor.canRedo,
  };
  return {
    undo: {
      label: 'Undo',
      icon: 'undo',
      key: 'Ctrl+Z',
      repeats: true,
      run: () => editor.undo(),
      isEnabled: () => editor.canUndo,
    },
    redo,
    snap: {
      label: 'Snap to the grid',
      word: 'Snap',
      icon: 'grid',
      key: 'G',
      run: () => (editor.snapping = !editor.snapping),
      isOn: () => editor.snapping,
    },
    jump: addJumpGuide(app),
    duplicate: {
      label: 'Duplicate',
      icon: 'copy',
      key: 'Ctrl+D',
      run: () => editor.clipboard.duplicate(),
      isEnabled: onSelection,
    },
    remove,
    copy: {
      label: 'Copy',
      icon: 'copy',
      key: 'Ctrl+C',
      run: () => editor.clipboard.copy(),
      isEnabled: onSelection,
    },
    cut: {
      label: 'Cut',
      icon: 'copy',
      key: 'Ctrl+X',
      run: () => editor.clipboard.cut(),
      isEnabled: onSelection,
    },
    paste: {
      label: 'Paste',
      icon: 'copy',
      key: 'Ctrl+V',
      run: () => editor.clipboard.paste(),
      isEnabled: isEditing,
    },
    all: { label: 'Select all', icon: 'select', key: 'Ctrl+A', run: selectAll, isEnabled: isEditing },
    close: {
      label: 'Close the polygon',
      icon: 'polygon',
      key: 'Enter',
      run: () => bench.closePolygon(),
      isEnabled: () => (editor.sketch.path?.length ?? 0) > 2,
    },
    escape: { label: 'Cancel', icon: 'close', key: 'Escape', run: escape },
    backspace: { ...remove, key: 'Backspace' },
    redoToo: { ...redo, key: 'Ctrl+Y' },
  };
}

export function addEditBar(app: App, bench: Bench): void {
  const { shell } = app;
  addStyles(paletteStyles, shell.signal);
  const commands = editCommands(app, bench);
  app.commands.Editing = Object.values(commands);

  function chooser<Key extends keyof Choices, Value extends Choices[Key]>(
    tool: ToolName,
    key: Key,
    values: readonly Value[],
    label: string = key,
    dress?: (button: HTMLElement, value: Value) => void,
  ): HTMLElement {
    const buttons = values.map((value) =>
      button(
        TITLES[value] ?? value[0].toUpperCase() + value.slice(1),
        () => {
          bench.choices[key] = value;
          app.toolbox.setTool(tool);
          shell.stage.focus();
        },
        { title: TIPS[value] },
      ),
    );
    buttons.forEach((one, at) => dress?.(one, values[at]));
    const group = el('div', { class: 'fb-choices', role: 'group', 'aria-label': label }, ...buttons);
    shell.watch(() => {
      const inHand = app.toolbox.tool;
      // The pieces stay in sight, unless the tool in hand has choices of its own.
      group.toggleAttribute('hidden', tool !== (inHand === 'paint' || inHand === 'joint' ? inHand : 'place'));
      values.forEach((value, at) =>
        setAttribute(buttons[at], 'aria-pressed', String(inHand === tool && bench.choices[key] === value)),
      );
    });
    return group;
  }

  const bar = el(
    'div',
    { class: 'fb-foot', role: 'toolbar', 'aria-label': 'Editing' },
    ...['undo', 'redo', 'snap', 'jump', 'duplicate', 'remove'].map((name) =>
      commandButton(shell, commands[name]),
    ),
    el(
      'div',
      'fb-choosers',
      chooser('paint', 'paint', ['wall', 'tree', 'platform', 'ground']),
      chooser('paint', 'stroke', ['brush', 'rectangle', 'fill']),
      chooser('place', 'place', ['player', 'enemy', 'spawner', 'room']),
      chooser('place', 'place', PALETTE, 'Game pieces', dressPaletteButton),
      chooser('joint', 'joint', JOINT_TYPES),
    ),
  );
  shell.frame.append(bar);
  shell.watch(() => bar.toggleAttribute('hidden', !app.runtime.session.isEditing));
}
