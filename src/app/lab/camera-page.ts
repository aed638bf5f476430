import { length, type Point } from '../../math/point.js';
import { label, type Brush, box, stroke } from '../../render/art/brush.js';
import { COLORS } from '../../render/art/palette.js';
import { showCopied } from '../../ui/code-dialog.js';
import { type Command, commandButton } from '../../ui/command.js';
import { el, setText } from '../../ui/dom.js';
import { type Field, Form, type Section } from '../../ui/form.js';
import type { Page } from '../../ui/panel.js';
import { Plot } from '../../ui/plot.js';
import type { Shell } from '../../ui/shell.js';
import type { Shot } from '../director.js';
import type { Game } from '../game.js';
import { boundaryHandles } from './boundary-handles.js';
import { cameraSections, usesPercent } from './camera-fields.js';
import { Minimap } from './minimap.js';
import { applyPreset, type PresetName, presetOf, PRESETS } from './presets.js';
import { cameraSnippet } from './snippet.js';

const TITLES = Object.fromEntries(Object.entries(PRESETS).map(([name, { title }]) => [name, title]));
const LINES = { target: COLORS.coral, camera: COLORS.player };

/** Returns the plots, and a function that samples a frame. */
function motionPlots(
  { director }: Game,
  signal: AbortSignal,
  axisOf: () => keyof Point,
): [HTMLElement[], () => void] {
  const [place, speed] = [new Plot('Position (px)', LINES, signal), new Plot('Speed (px/s)', LINES, signal)];
  let last: { time: number; points: Point[]; axis: keyof Point } | undefined;
  const sample = (): void => {
    const [{ time, camera, subject }, axis] = [director, axisOf()];
    const points = [subject ?? camera.center, camera.center];
    if (last?.axis !== axis) place.clear();
    place.add(
      time,
      points.map((point) => point[axis]),
    );
    const before = last;
    if (before && time > before.time) {
      const speeds = points.map(
        ({ x, y }, at) => length(x - before.points[at].x, y - before.points[at].y) / (time - before.time),
      );
      speed.add(time, speeds);
    }
    last = { time, points, axis };
  };
  return [[place.root, speed.root], sample];
}

function drawRooms(brush: Brush, { camera }: Shot, { director }: Game): void {
  const { rooms, useRooms } = director.settings;
  (useRooms ? rooms : []).forEach((room, at) => {
    const { x, y } = camera.worldToScreen(room);
    box(brush, x + 2, y + 2, room.width * camera.zoom - 4, room.height * camera.zoom - 4);
    stroke(brush, COLORS.player, 2);
    label(brush, `Room ${at + 1}`, { x: x + 34, y: y + 16 }, '#fff');
  });
}

export function cameraPage(shell: Shell, game: Game, compare: Command, isShowing: () => boolean): Page {
  const { director, session } = game;
  const choice = { axis: 'x' as keyof Point, rival: 'mode', scope: 'scene' };
  const preset = (name: string): ReturnType<typeof applyPreset> =>
    applyPreset(name as PresetName, session.scene, director.camera.view);
  const chosen = (key: 'axis' | 'scope', label: string, choices: Field['choices']): Field<string> => ({
    label,
    choices,
    get: () => choice[key],
    set: (value) => Object.assign(choice, { [key]: value }),
  });
  const editedRoom = (): number => (choice.scope === 'room' ? director.room : -1);

  let matched = { camera: {}, name: 'custom' };
  const presetRow: Field<string> = {
    label: 'Preset',
    choices: { custom: 'Custom', ...TITLES },
    get(): string {
      const { camera } = session.scene;
      if (camera !== matched.camera) matched = { camera, name: presetOf(session.scene) ?? 'custom' };
      return matched.name;
    },
    set: (name) => name !== 'custom' && game.setCamera(preset(name)),
  };
  const rivalRow: Field<string> = {
    label: 'Compare with',
    choices: { mode: 'The other mode', copy: 'These settings, frozen', ...TITLES },
    get: () => (director.rival?.settings ? choice.rival : 'mode'),
    set(name): void {
      choice.rival = name;
      const settings = name === 'mode' ? undefined : name === 'copy' ? session.scene.camera : preset(name);
      director.compare({ title: TITLES[name] ?? (settings && 'Frozen settings'), settings });
    },
  };
  const roomRows = (): Section['rows'] => {
    const rooms = (): NonNullable<typeof session.scene.camera.rooms> => session.scene.camera.rooms ?? [];
    return [
      {
        label: 'Make the view a room',
        run: () => game.tuneCamera({ useRooms: true, rooms: [director.camera.view, ...rooms()] }),
      },
      director.room >= 0 && {
        label: 'Remove this room',
        run: () => game.tuneCamera({ rooms: rooms().toSpliced(director.room, 1) }),
      },
    ];
  };

  const copy: Command = {
    label: 'Copy as code',
    icon: 'code',
    run: () =>
      showCopied(
        shell,
        'This camera as code',
        // Compare halves the view, which a game's own would not be.
        cameraSnippet({ ...director.options, viewport: director.stage }, director.camera.inner.userZoom),
      ),
  };
  const [minimap, form, status] = [new Minimap(game), new Form(shell.signal), el('span')];
  const [plots, sample] = motionPlots(game, shell.signal, () => choice.axis);
  game.layers.push(boundaryHandles(game, isShowing), {
    draw: (brush, shot) => isShowing() && drawRooms(brush, shot, game),
  });
  const actions = el(
    'div',
    'fb-row',
    commandButton(shell, compare, 'text'),
    commandButton(shell, copy, 'text'),
  );

  const monitor = el(
    'details',
    { class: 'fb-monitor', open: true },
    el('summary', {}, status),
    minimap.root,
    ...plots,
  );

  return {
    content: [actions, form.root, monitor],
    refresh(): void {
      minimap.draw();
      sample();
      const { room, camera, settings } = director;
      const own = Object.keys(settings.rooms[room]?.settings ?? {});
      const inRoom = room < 0 ? '' : ` · room ${room + 1}${own.length ? ` sets ${own.join(', ')}` : ''}`;
      setText(status, `Minimap and plots · zoom ${camera.zoom.toFixed(2)}${inRoom}`);
      const percent = usesPercent((editedRoom() < 0 ? settings : director.inForce).margin);
      form.refresh([editedRoom(), room >= 0, percent, !director.rival].join(), () => [
        {
          rows: [
            presetRow,
            !!director.rival && rivalRow,
            room >= 0 && chosen('scope', 'Settings for', { scene: 'The whole scene', room: 'This room' }),
          ],
        },
        ...cameraSections(game, editedRoom(), roomRows()),
        { title: 'Plots', rows: [chosen('axis', 'Position on', { x: 'x', y: 'y' })] },
      ]);
    },
  };
}
