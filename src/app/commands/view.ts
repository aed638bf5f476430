import type { Command } from '../../ui/command.js';
import type { App } from '../app.js';
import { tuneCamera } from '../document/camera-edits.js';
import { wayBack } from '../stage/way-back.js';

const ZOOM_STEP = 1.25;

export type ViewCommands = Record<
  'mode' | 'guides' | 'follow' | 'resume' | 'compare' | 'debug' | 'zoomIn' | 'zoomOut',
  Command
>;

export function viewCommands(app: App): ViewCommands {
  const { runtime, doc, shows, targetPicker } = app;
  const { rig, follower } = runtime;
  const isCentered = (): boolean => rig.inForce.mode === 'centered';
  // A room with a mode of its own would hide a change to the scene's.
  const modeOwner = (): number => (rig.settings.rooms[rig.room]?.settings?.mode ? rig.room : -1);
  return {
    mode: {
      label: 'Camera: centered or inner boundary',
      tip: 'Centered moves with its target. An inner boundary moves only when the target pushes the dashed box',
      icon: 'boundary',
      key: 'C',
      run: () => tuneCamera(doc, { mode: isCentered() ? 'inner-boundary' : 'centered' }, modeOwner()),
      face: () =>
        isCentered()
          ? { label: 'Camera: centered', word: 'Centered', icon: 'centered' }
          : { label: 'Camera: inner boundary', word: 'Boundary', icon: 'boundary' },
    },
    guides: {
      label: 'Show the inner boundary',
      word: 'Guides',
      icon: 'guides',
      key: 'B',
      run: () => (shows.guides = !shows.guides),
      isOn: () => shows.guides,
    },
    follow: {
      label: 'Follow a body; with Shift, a group',
      word: 'Follow',
      icon: 'follow',
      key: 'F',
      run: () => targetPicker.toggle(),
      isOn: () => targetPicker.isWaiting,
    },
    resume: {
      label: 'Back to the target',
      word: 'Return',
      icon: 'back',
      key: 'V',
      run: () => wayBack(app)?.go(),
      isEnabled: () => !!wayBack(app),
    },
    compare: {
      label: 'Compare',
      tip: 'See two cameras side by side',
      icon: 'compare',
      key: 'K',
      run: () => rig.compare(rig.comparison ? undefined : {}, follower.subject),
      isOn: () => !!rig.comparison,
    },
    debug: {
      label: 'Show fixtures and contacts',
      word: 'Contacts',
      icon: 'debug',
      key: 'X',
      run: () => (shows.debug = !shows.debug),
      isOn: () => shows.debug,
    },
    zoomIn: { label: 'Zoom in', icon: 'zoomIn', key: '+', repeats: true, run: () => rig.zoomBy(ZOOM_STEP) },
    zoomOut: {
      label: 'Zoom out',
      icon: 'zoomOut',
      key: '-',
      repeats: true,
      run: () => rig.zoomBy(1 / ZOOM_STEP),
    },
  };
}
