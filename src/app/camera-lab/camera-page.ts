import { el, setText } from '../../dom/elements.js';
import type { Point } from '../../math/point.js';
import { label, type Brush, box, stroke } from '../../render/art/brush.js';
import { COLORS } from '../../render/art/palette.js';
import type { RigPane } from '../../runtime/rig/camera-rig.js';
import type { Scene } from '../../scene/scene.js';
import { showCopied } from '../../ui/code-dialog.js';
import { type Command, commandButton } from '../../ui/command.js';
import { type Field, Form } from '../../ui/form.js';
import type { Page } from '../../ui/panel.js';
import type { App } from '../app.js';
import { setCamera, tuneCamera } from '../document/camera-edits.js';
import { boundaryHandles } from './boundary-handles.js';
import { cameraSections, roomRows, usesPercent } from './camera-fields.js';
import { Minimap } from './minimap.js';
import { motionPlots } from './motion-plots.js';
import { applyPreset, type PresetName, presetOf, TITLES } from './presets.js';
import { rigSnippet } from './snippet.js';
import type { Tuner } from './tuner.js';

function drawRooms(brush: Brush, { camera }: RigPane, { runtime: { rig } }: App): void {
  const { rooms, useRooms } = rig.settings;
  (useRooms ? rooms : []).forEach((room, at) => {
    const { x, y } = camera.worldToScreen(room);
    box(brush, x + 2, y + 2, room.width * camera.zoom - 4, room.height * camera.zoom - 4);
    stroke(brush, COLORS.player, 2);
    label(brush, `Room ${at + 1}`, { x: x + 34, y: y + 16 }, '#fff');
  });
}

export function cameraPage(app: App, compare: Command, isShowing: () => boolean): Page {
  const { shell } = app;
  const { rig, follower, session } = app.runtime;
  const choice = { axis: 'x' as keyof Point, scope: 'scene' };
  const preset = (name: string): ReturnType<typeof applyPreset> =>
    applyPreset(name as PresetName, session.scene, rig.wholeView);
  const chosen = (key: 'axis' | 'scope', label: string, choices: Field['choices']): Field<string> => ({
    label,
    choices,
    get: () => choice[key],
    set: (value) => Object.assign(choice, { [key]: value }),
  });
  const editedRoom = (): number => (choice.scope === 'room' ? rig.room : -1);

  let matched = { camera: {}, name: 'custom' };
  const presetRow: Field<string> = {
    label: 'Preset',
    choices: { custom: 'Custom', ...TITLES },
    get(): string {
      const { camera } = session.scene;
      if (camera !== matched.camera) matched = { camera, name: presetOf(session.scene) ?? 'custom' };
      return matched.name;
    },
    set: (name) => name !== 'custom' && setCamera(app.doc, preset(name)),
  };
  const settingsToCompare = (name: string): Scene['camera'] | undefined => {
    if (name === 'mode') return undefined;
    return name === 'copy' ? session.scene.camera : preset(name);
  };
  const comparisonRow: Field<string> = {
    label: 'Compare with',
    choices: { mode: 'The other mode', copy: 'These settings, frozen', ...TITLES },
    get: () =>
      Object.keys(TITLES).find((name) => TITLES[name] === rig.comparison?.title) ??
      (rig.comparison?.settings ? 'copy' : 'mode'),
    set(name): void {
      const settings = settingsToCompare(name);
      rig.compare({ title: TITLES[name] ?? (settings && 'Frozen settings'), settings }, follower.subject);
    },
  };
  const tuner: Tuner = {
    settings: () => rig.settings,
    ownMargin: (room) => (room < 0 ? (session.scene.camera.margin ?? {}) : undefined),
    viewport: () => rig.wholePanes[0].area,
    tune: (change, room) => tuneCamera(app.doc, change, room),
    shake: (strength) => rig.shake(strength),
  };

  const copy: Command = {
    label: 'Copy as code',
    tip: 'These settings, for the Camera in your own game',
    icon: 'code',
    run: () => showCopied(shell, 'This camera as code', rigSnippet(rig)),
  };
  const minimap = new Minimap(app);
  const form = new Form(shell.signal);
  const status = el('span');
  const [plots, sample] = motionPlots(shell.signal, () => choice.axis);
  app.gizmos.push(boundaryHandles(app, isShowing, editedRoom), {
    draw: (brush, pane) => isShowing() && drawRooms(brush, pane, app),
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
    el('summary', { title: 'Show or hide the minimap and the plots' }, status),
    minimap.root,
    ...plots,
  );

  return {
    content: [actions, form.root, monitor],
    refresh(): void {
      minimap.draw();
      sample(follower.time, rig.camera, follower.subject);
      const { room, camera, settings } = rig;
      const own = Object.keys(settings.rooms[room]?.settings ?? {});
      const sets = own.length ? ` sets ${own.join(', ')}` : '';
      const inRoom = room < 0 ? '' : ` · room ${room + 1}${sets}`;
      setText(status, `Minimap and plots · zoom ${camera.zoom.toFixed(2)}${inRoom}`);
      const percent = usesPercent((editedRoom() < 0 ? settings : rig.inForce).margin);
      form.refresh([editedRoom(), room >= 0, percent, !rig.comparison].join(), () => [
        {
          rows: [
            presetRow,
            !!rig.comparison && comparisonRow,
            room >= 0 && chosen('scope', 'Settings for', { scene: 'The whole scene', room: 'This room' }),
          ],
        },
        ...cameraSections(
          tuner,
          editedRoom(),
          roomRows(
            tuner,
            () => rig.wholeView,
            () => rig.room,
          ),
        ),
        { title: 'Plots', rows: [chosen('axis', 'Position on', { x: 'x', y: 'y' })] },
      ]);
    },
  };
}
