// The camera lab by itself, for a camera in a page of the user's.
import type { Camera } from '../../camera/camera.js';
import { type CameraSettings, DEFAULT_SETTINGS } from '../../camera/options.js';
import { addStyles, bringStylesTo, button, el } from '../../dom/elements.js';
import { FlingboxError } from '../../error.js';
import type { Point } from '../../math/point.js';
import type { Rect } from '../../math/rect.js';
import { showCopied } from '../../ui/code-dialog.js';
import { type Field, Form } from '../../ui/form.js';
import shellStyles from '../../ui/shell.css?inline';
import { tuned } from '../document/camera-edits.js';
import { cameraSections, roomRows, usesPercent } from './camera-fields.js';
import { motionPlots } from './motion-plots.js';
import styles from './own-camera-lab.css?inline';
import { applyPreset, type PresetName, presetOf, TITLES } from './presets.js';
import { cameraSnippet } from './snippet.js';
import type { Tuner } from './tuner.js';

export type CameraLab = {
  /** Removes the lab. The camera keeps its settings. */
  destroy(): void;
};

/** Without where the camera is used. */
function settingsOf({ inner: { options } }: Camera): CameraSettings {
  return Object.fromEntries(
    Object.entries(options).filter(([key]) => key in DEFAULT_SETTINGS),
  ) as CameraSettings;
}

function tunerOf(camera: Camera): Tuner {
  return {
    settings: () => camera.inner.options,
    viewport: () => camera.inner.options.viewport,
    tune(change, room): void {
      const before = settingsOf(camera);
      const changed = Object.entries(tuned(before, change, room)).filter(
        ([key, value]) => value !== before[key as keyof CameraSettings],
      );
      camera.configure(Object.fromEntries(changed));
    },
    shake: (strength) => camera.shake(strength),
  };
}

/** A preset leaves how the camera resumes, and unless it says otherwise how long a change takes. */
function presetRow(camera: Camera, tuner: Tuner): Field<string> {
  const withSettings = (change: Partial<CameraSettings>): { camera: CameraSettings; bounds: Rect } => ({
    camera: { ...settingsOf(camera), ...change },
    bounds: camera.inner.options.bounds ?? camera.view,
  });
  const match = (): string | undefined =>
    presetOf(withSettings({ resumeAfter: 0, transition: 0 })) ?? presetOf(withSettings({ resumeAfter: 0 }));
  let matched = { options: {}, name: 'custom' };
  return {
    label: 'Preset',
    choices: { custom: 'Custom', ...TITLES },
    get(): string {
      const { options } = camera.inner;
      if (options !== matched.options) matched = { options, name: match() ?? 'custom' };
      return matched.name;
    },
    set(name): void {
      if (name === 'custom') return;
      const { transition, resumeAfter } = tuner.settings();
      const preset = applyPreset(name as PresetName, withSettings({}), camera.view);
      tuner.tune({ ...DEFAULT_SETTINGS, transition, resumeAfter, ...preset });
    },
  };
}

export function mount(element: HTMLElement, camera: Camera): CameraLab {
  // Each entry of the package has its own copy of the class, so `instanceof` would not do.
  if (!(element instanceof HTMLElement) || !camera?.inner?.options)
    throw new FlingboxError('mountCameraLab takes an element and a Camera');
  const lifetime = new AbortController();
  const { signal } = lifetime;
  bringStylesTo(element, signal);
  addStyles(shellStyles + styles, signal);
  const tuner = tunerOf(camera);
  const choice = { axis: 'x', scope: 'camera' };
  const chosen = (key: keyof typeof choice, label: string, choices: Field['choices']): Field<string> => ({
    label,
    choices,
    get: () => choice[key],
    set: (value) => (choice[key] = value),
  });
  const roomNow = (): number => {
    const { room, options } = camera.inner;
    return options.useRooms && room < options.rooms.length ? room : -1;
  };
  const copy = (): void => {
    const code = cameraSnippet({ camera: settingsOf(camera), bounds: camera.inner.options.bounds });
    showCopied({ root }, 'This camera as code', code);
  };
  const form = new Form(signal);
  const [plots, sample] = motionPlots(signal, () => choice.axis as keyof Point);
  const page = el('div', 'fb-page', button('Copy as code', copy), form.root, ...plots);
  const root = el(
    'div',
    { class: 'flingbox fb-camera-lab', role: 'group', 'aria-label': 'Camera lab' },
    page,
  );
  // What is typed here is not meant for the game.
  root.addEventListener('keydown', (event) => event.stopPropagation());
  element.append(root);

  const refresh = (time: number): void => {
    request = requestAnimationFrame(refresh);
    sample(time / 1000, camera, camera.inner.followed);
    const room = roomNow();
    const edited = choice.scope === 'room' ? room : -1;
    const { rooms, margin } = tuner.settings();
    const percent = usesPercent(rooms[edited]?.settings?.margin ?? margin);
    const scopes = { camera: 'The whole camera', room: 'This room' };
    form.refresh([edited, room >= 0, percent].join(), () => [
      { rows: [presetRow(camera, tuner), room >= 0 && chosen('scope', 'Settings for', scopes)] },
      ...cameraSections(
        tuner,
        edited,
        roomRows(tuner, () => camera.view, roomNow),
      ),
      { title: 'Plots', rows: [chosen('axis', 'Position on', { x: 'x', y: 'y' })] },
    ]);
  };
  let request = 0;
  refresh(performance.now());
  signal.addEventListener('abort', () => {
    cancelAnimationFrame(request);
    root.remove();
  });
  return { destroy: () => lifetime.abort() };
}
