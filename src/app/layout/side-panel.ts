import type { SceneMap } from '../../scene/map.js';
import type { Command } from '../../ui/command.js';
import { type Page, Panel } from '../../ui/panel.js';
import type { App } from '../app.js';
import type { LazyEditor } from '../editing/lazy-editor.js';

/** Pixels. Up to this width the panel takes half the stage, so it opens only when asked. */
const NARROW = 720;

/** Returns the commands that open its pages. */
export function addSidePanel(
  app: App,
  editor: LazyEditor,
  compare: Command,
): Record<'inspector' | 'cameraLab', Command> {
  const { shell, doc, toolbox } = app;
  const { session } = app.runtime;
  const isTuning = (): boolean => panel.current === 'camera' && !session.isEditing;
  const loadCamera = async (): Promise<Page> =>
    (await import('../camera-lab/camera-page.js')).cameraPage(app, compare, isTuning);
  const loadInspector = async (): Promise<Page> =>
    (await import('../inspector/inspector-page.js')).inspectorPage(app, await editor.load());
  const loadLevel = async (): Promise<Page> => (await import('../level-panel/level-page.js')).levelPage(app);
  const whyOff = (): string | undefined => app.room?.whyNot('opener');
  const panel: Panel<'camera' | 'inspect' | 'level'> = new Panel(shell, {
    camera: { title: 'Camera', tip: 'How the view follows', load: loadCamera },
    inspect: { title: 'Inspector', tip: 'The scene and its bodies', load: loadInspector, whyOff },
    level: { title: 'Level', tip: 'What is solid in a map, its view and its start', load: loadLevel, whyOff },
  });

  const hasRoom = (): boolean => shell.root.clientWidth > NARROW;
  async function showIfCloseCall(map: SceneMap): Promise<void> {
    const { closeReadings } = await import('../../levels/guess/readings.js');
    if (!map.choices?.view && closeReadings(map).length) panel.show('level');
  }
  doc.opened.listen(({ isReload }) => {
    // What is solid in someone's own map is a guess, so the panel that explains it opens with the map.
    if (isReload || !doc.scene.map || doc.builtIn || whyOff()) return;
    if (hasRoom()) panel.show('level');
    else app.notices.follow(showIfCloseCall(doc.scene.map));
  });
  toolbox.editingBegan.listen(() => {
    if (hasRoom()) panel.show('inspect');
  });
  shell.watch(() => shell.root.classList.toggle('fb-editing', session.isEditing));
  return {
    inspector: {
      label: 'Inspect',
      tip: 'The settings of the scene and of each body',
      icon: 'inspect',
      key: 'I',
      run: () => panel.toggle('inspect'),
      isOn: () => panel.current === 'inspect',
    },
    cameraLab: {
      label: 'Camera lab',
      tip: 'Tune the camera, and copy it as code',
      word: 'Lab',
      icon: 'tune',
      key: 'L',
      run: () => panel.toggle('camera'),
      isOn: () => panel.current === 'camera',
    },
  };
}
