import { centerOf } from '../math/rect.js';
import type { Command } from '../ui/command.js';
import { showHelp } from '../ui/help.js';
import type { EditorDoors } from './editing/commands.js';
import { pickFiles } from './files/file-drop.js';
import type { Game } from './game.js';
import type { App } from './start.js';

const SLOW_MOTION = 0.25;
const ZOOM_STEP = 1.25;

type Commands<Name extends string> = Record<Name, Command>;

export function timeCommands(game: Game): Commands<'pause' | 'step' | 'slow' | 'reset'> {
  const { session } = game;
  return {
    pause: {
      label: 'Play or pause',
      icon: 'pause',
      key: 'P',
      run(): void {
        if (session.editing) game.setEditing(false);
        else if (session.watching && session.timeline.isLive) game.reset();
        else session.paused = !session.paused;
      },
      face: () =>
        session.paused || session.editing
          ? { label: 'Play', icon: 'play' }
          : { label: 'Pause', icon: 'pause' },
    },
    step: { label: 'Step one tick', icon: 'step', key: '.', repeats: true, run: () => game.stepOnce() },
    slow: {
      label: 'Slow motion',
      icon: 'slow',
      key: 'M',
      run: () => (session.speed = session.speed < 1 ? 1 : SLOW_MOTION),
      isOn: () => session.speed < 1,
    },
    reset: { label: 'Reset', icon: 'reset', key: 'R', run: () => game.reset() },
  };
}

export function viewCommands(
  game: Game,
): Commands<'mode' | 'guides' | 'follow' | 'resume' | 'compare' | 'debug' | 'zoomIn' | 'zoomOut'> {
  const { director, shows, pointers } = game;
  const isCentered = (): boolean => director.inForce.mode === 'centered';
  // A room with a mode of its own would hide a change to the scene's.
  const modeOwner = (): number =>
    director.settings.rooms[director.room]?.settings?.mode ? director.room : -1;
  const zoomBy = (factor: number): void => {
    for (const { camera, area } of director.shots) camera.zoomAt(centerOf({ ...area, x: 0, y: 0 }), factor);
  };
  return {
    mode: {
      label: 'Camera: centered or inner boundary',
      icon: 'boundary',
      key: 'C',
      run: () => game.tuneCamera({ mode: isCentered() ? 'inner-boundary' : 'centered' }, modeOwner()),
      face: () =>
        isCentered()
          ? { label: 'Camera: centered', icon: 'centered' }
          : { label: 'Camera: inner boundary', icon: 'boundary' },
    },
    guides: {
      label: 'Show the inner boundary',
      icon: 'guides',
      key: 'B',
      run: () => (shows.guides = !shows.guides),
      isOn: () => shows.guides,
    },
    follow: {
      label: 'Follow a body; with Shift, a group',
      icon: 'follow',
      key: 'F',
      run: () =>
        (game.choosingTarget = !game.choosingTarget && !(pointers.hover && game.followAt(pointers.hover))),
      isOn: () => game.choosingTarget,
    },
    resume: {
      label: 'Back to the target',
      icon: 'back',
      key: 'V',
      run: () => director.resume(),
      isEnabled: () => director.followed.length > 0 && director.shots.some(({ camera }) => !camera.following),
    },
    compare: {
      label: 'Compare',
      icon: 'compare',
      key: 'K',
      run: () => director.compare(director.rival ? undefined : {}),
      isOn: () => !!director.rival,
    },
    debug: {
      label: 'Show fixtures and contacts',
      icon: 'debug',
      key: 'X',
      run: () => (shows.debug = !shows.debug),
      isOn: () => shows.debug,
    },
    zoomIn: { label: 'Zoom in', icon: 'zoomIn', key: '+', repeats: true, run: () => zoomBy(ZOOM_STEP) },
    zoomOut: {
      label: 'Zoom out',
      icon: 'zoomOut',
      key: '-',
      repeats: true,
      run: () => zoomBy(1 / ZOOM_STEP),
    },
  };
}

export function appCommands({ shell, game, opener }: App, editor: EditorDoors): Commands<'open' | 'help'> {
  const help = (): void => showHelp(shell, game.commands);
  return {
    open: {
      label: 'Open a file',
      icon: 'open',
      key: 'Ctrl+O',
      run: () => pickFiles((files) => void opener.openFiles(files)),
    },
    // The editor brings keys of its own, which belong in the list.
    help: { label: 'Help', icon: 'help', key: '?', run: () => void editor.load().then(help, help) },
  };
}
