import { addStyles, button, el, setText } from '../../dom/elements.js';
import type { Tape } from '../../replay/tape.js';
import { type Checks, findChecks } from '../../replay/test-checks.js';
import { testSource } from '../../replay/test-source.js';
import { parseScene } from '../../scene/parse.js';
import { stringifyScene } from '../../scene/stringify.js';
import { showDialog } from '../../ui/dialog.js';
import { download } from '../../ui/download.js';
import type { App } from '../app.js';
import { isSameWorld } from '../document/compare.js';
import { BUILT_IN_SCENES, loadBuiltIn } from '../files/built-in-scenes.js';
import type { SourceFile } from '../files/opened.js';
import { fileOf, recordingOf } from './recording-file.js';
import styles from './test-dialog.css?inline';

/** Milliseconds of work after which the page gets a turn. */
const BREATH = 30;

async function sourceFileOf({ doc, opener }: App): Promise<SourceFile | undefined> {
  const entry = BUILT_IN_SCENES.find(({ id }) => id === doc.builtIn);
  if (!entry) return opener.sourceFile;
  const { scene } = await loadBuiltIn(entry.id);
  return { path: `node_modules/flingbox/public/scenes/${entry.file}`, scene };
}

/** Undefined if the dialog closes first. */
async function checksOf(
  app: App,
  tape: Tape,
  dialog: HTMLDialogElement,
  status: Element,
): Promise<Checks | undefined> {
  const work = findChecks(tape, app.runtime.session.run.rules);
  let breathed = performance.now();
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    if (performance.now() - breathed < BREATH) continue;
    setText(status, `Replaying the run to see which checks hold… ${Math.floor(100 * step.value)}%`);
    await new Promise((resolve) => setTimeout(resolve));
    if (!dialog.open || app.shell.signal.aborted) return undefined;
    breathed = performance.now();
  }
}

function whereText(file: SourceFile | undefined, isInFile: boolean): string {
  if (isInFile) return 'The test loads your level’s file, so it notices when that changes.';
  const why = file
    ? `This scene has been changed since it came from ${file.path}`
    : 'No known file holds this scene';
  return `${why}, so the test loads it from a file of its own. Use that file as your level from now on.`;
}

/** A test asserts what is showing, so it stops at the cursor. */
export async function exportTest(app: App): Promise<void> {
  const { session } = app.runtime;
  session.pause();
  const cut = session.run.cut();
  const tape = { ...cut, scene: { ...cut.scene, name: session.scene.name } };
  const recording = recordingOf(tape, session.scene);
  const { stem, name, text } = fileOf(recording);
  const file = await sourceFileOf(app);
  const isInFile = !!file && isSameWorld(parseScene(file.scene), parseScene(tape.scene));
  const sceneName = `${stem}.scene.json`;

  const path = el('input', { type: 'text', value: file?.path, spellcheck: 'false' });
  const hash = el('input', { type: 'checkbox' });
  const status = el('p');
  const code = el('textarea', { class: 'fb-code', readonly: true, wrap: 'off', 'aria-label': 'The test' });
  const save = (fileName: string, content: () => string): HTMLButtonElement =>
    button(`Save ${fileName}`, () => download(fileName, content()), { class: 'fb-plain fb-primary' });
  const saveTest = save(`${stem}.test.ts`, () => code.value);
  saveTest.disabled = true;
  const dialog = showDialog(
    app.shell,
    'This run as a Vitest test',
    el(
      'p',
      {},
      `Save ${isInFile ? 'both' : 'all three'} files side by side in a project that has flingbox installed, and run `,
      el('kbd', {}, 'npx vitest'),
      `. ${whereText(file, isInFile)}`,
    ),
    el(
      'div',
      'fb-test-options',
      isInFile && el('label', {}, 'Level, from your project’s folder', path),
      el('label', {}, hash, 'Also check the exact hash'),
    ),
    status,
    code,
    el(
      'div',
      'fb-row',
      saveTest,
      save(name, () => text),
      !isInFile && save(sceneName, () => stringifyScene(parseScene(recording.scene))),
    ),
  );
  addStyles(styles, app.shell.signal);

  const checks = await checksOf(app, tape, dialog, status);
  if (!checks) return;
  const write = (): void => {
    const level = { path: isInFile ? path.value : sceneName, isBeside: !isInFile };
    code.value = testSource(tape, checks, { recording: name, level, withHash: hash.checked });
  };
  write();
  dialog.addEventListener('input', write);
  saveTest.disabled = false;
  status.hidden = !checks.leftOut;
  setText(status, `Checks left out, since a far-off change to the level can upset them: ${checks.leftOut}.`);
}
