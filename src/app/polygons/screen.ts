import type { Scene } from '../../scene/scene.js';
import { addStyles, el } from '../../ui/dom.js';
import { loadBuiltIn } from '../files/built-in-scenes.js';
import type { App } from '../start.js';
import { Board } from './board.js';
import { labControls } from './controls.js';
import { dropInto } from './drop.js';
import { PolygonLab } from './lab.js';
import styles from './polygons.css?inline';

const DROPPED = 'They are bodies now.';

/** Puts the lab together. It keeps its outlines while hidden, so coming back finds them as they were. */
export function addLabScreen(
  { shell, game, opener, notices }: Omit<App, 'destroy'>,
  isWanted: () => boolean,
): void {
  const { signal } = shell;
  if (signal.aborted) return;
  addStyles(styles, signal);
  const lab = new PolygonLab();
  const board = new Board(lab, signal);
  let dropped: Scene | undefined;
  const drop = async (): Promise<void> => {
    const { pair } = lab;
    const opened = await opener.open(async (progress) => {
      const level = await loadBuiltIn('polygons', progress);
      return { ...level, scene: dropInto(level.scene, pair) };
    });
    if (!opened) return;
    dropped = game.opened;
    shell.stage.focus();
    notices.show('info', DROPPED, {
      label: 'Back to the lab',
      run: () => void opener.openBuiltIn('polygons'),
    });
  };
  const controls = labControls(lab, {
    refit: () => board.refit(),
    focus: () => board.canvas.focus({ preventScroll: true }),
    drop: () => void drop(),
  });
  const attributes = { class: 'fb-polygons', 'aria-label': 'Polygon lab' };
  const root = el('section', attributes, controls.head, board.canvas, controls.foot);
  shell.stage.addEventListener('keydown', ({ key }) => key === 'Escape' && lab.cancel(), { signal });

  shell.watch(() => {
    if (dropped && dropped !== game.opened) {
      dropped = undefined;
      // The scene that opened may have brought a notice of its own.
      if (notices.root.textContent.includes(DROPPED)) notices.clear('info');
    }
    if (!isWanted()) return root.remove();
    // Straight after the picture, so that notices stay on top.
    if (!root.isConnected) shell.overlay.after(root);
    controls.refresh();
    board.paint();
  });
}
