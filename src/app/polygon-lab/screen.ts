import { addStyles, el } from '../../dom/elements.js';
import { keyNameOf } from '../../ui/command.js';
import type { App } from '../app.js';
import { loadBuiltIn } from '../files/built-in-scenes.js';
import { Board } from './board.js';
import { labControls } from './controls.js';
import { dropInto } from './drop.js';
import { PolygonLab } from './lab.js';
import { PairStore } from './pair-store.js';
import styles from './polygons.css?inline';
import { showsPolygonLab } from './showing.js';

/** Puts the lab together. It keeps its outlines while hidden, so coming back finds them as they were. */
export function addLabScreen(app: App): void {
  const { shell, runtime, doc, opener, notices } = app;
  const { signal } = shell;
  if (signal.aborted) return;
  addStyles(styles, signal);
  const store = new PairStore(app);
  const lab = new PolygonLab(store.first);
  store.keep(lab.settled);
  shell.watch(() => store.keep(lab.settled));
  const board = new Board(lab, signal);
  let wayBack: HTMLElement | undefined;
  doc.opened.listen(() => wayBack?.remove());
  const drop = async (): Promise<void> => {
    const { pair } = lab;
    const opened = await opener.open(
      async (progress) => {
        const level = await loadBuiltIn('polygons', progress);
        return { ...level, scene: dropInto(level.scene, pair) };
      },
      { isOnlyCopy: true },
    );
    if (!opened) return;

    shell.stage.focus();
    wayBack = notices.show('info', 'They are bodies now.', {
      label: 'Back to the lab',
      run: () => void opener.openBuiltIn('polygons'),
    });
  };
  const controls = labControls(lab, {
    refit: () => board.refit(),
    focus: () => board.canvas.focus({ preventScroll: true }),
    drop: () => void drop(),
    saved: () => store.others,
  });
  const attributes = { class: 'fb-polygons', 'aria-label': 'Polygon lab' };
  const root = el('section', attributes, controls.head, board.canvas, controls.foot);
  shell.stage.addEventListener('keydown', (event) => {
    if (!showsPolygonLab(doc)) return;
    if (event.key === 'Escape') lab.cancel();
    else if (keyNameOf(event) === 'Ctrl+Z') lab.undo();
    else if (['Ctrl+Shift+Z', 'Ctrl+Y'].includes(keyNameOf(event))) lab.redo();
    else if (event.target === shell.stage || event.target === board.canvas) board.key(event);
  });

  shell.watch(() => {
    if (!showsPolygonLab(doc)) return root.remove();
    // Straight after the picture, so that notices stay on top.
    if (!root.isConnected) runtime.surface.overlay.after(root);
    controls.refresh();
    board.paint();
  });
}
