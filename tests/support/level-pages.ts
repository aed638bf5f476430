// The two ways in which the app holds a map, without a browser. Both work on `files`, a record of texts by path.
import { Opener } from '../../src/app/files/opener.js';
import { choose } from '../../src/app/level-panel/choices.js';
import { copyOf, textOf, updatedCopy } from '../../src/app/served/served-copy.js';
import { contentOfDraft } from '../../src/app/storage/draft.js';
import { Work } from '../../src/app/storage/work.js';
import { levelFileBeside, stringifyLevelFile } from '../../src/levels/level-file/format.js';
import { tuningOf, withChoices } from '../../src/levels/level-file/tuned-level.js';
import { openLevel } from '../../src/levels/load-level.js';
import { readerOf } from './play.js';

/** Under the command. Every edit is saved at once. */
export async function servedPage(files, map) {
  const path = levelFileBeside(map);
  async function serve() {
    const { source, tuning } = await openLevel(files[path] ? path : map, readerOf(files));
    const served = { source, tuning, target: { path, revision: files[path] ?? '' } };
    return JSON.parse(JSON.stringify(served));
  }
  let copy;
  function save(next) {
    copy = next;
    const tuning = tuningOf(copy.level, copy.scene);
    if (textOf(tuning) === copy.savedText) return;
    files[path] = stringifyLevelFile(map, tuning);
    const served = { ...copy.served, tuning, target: { path, revision: files[path] } };
    copy = { ...copy, served, savedText: textOf(tuning) };
  }
  const page = {
    get scene() {
      return copy.scene;
    },
    edit: (scene) => save({ ...copy, scene }),
    async choose(change) {
      const level = withChoices(copy.level, copy.scene, { ...copy.scene.map.choices, ...change });
      save({ ...copy, level, scene: level.scene });
      if (change.part) await page.mapSaved();
    },
    mapSaved: async () => save(updatedCopy(copy, await serve())),
    reload: async () => save(copyOf(await serve())),
  };
  await page.reload();
  return page;
}

/** With dropped files. A saved map is dropped again, and a reload goes by way of the autosaved draft. */
export async function droppedPage(files) {
  let opener, original, shown;
  const doc = {
    scene: undefined,
    get isEdited() {
      return doc.scene !== original;
    },
    open: (scene) => ((original = doc.scene = scene), shown?.()),
    restart: (scene) => (doc.scene = scene),
  };
  const notices = {
    show() {},
    clear() {},
    progress() {},
    fail(error) {
      throw error;
    },
  };
  function start() {
    opener = new Opener(notices as never, doc as never, new AbortController().signal);
  }
  const page = {
    get scene() {
      return doc.scene;
    },
    edit: doc.restart,
    async choose(change) {
      const opening = change.part && new Promise((done) => (shown = done));
      choose({ opener, doc } as never, change);
      await opening;
    },
    drop: (some) =>
      opener.openFiles(
        Object.entries<string>(some).map(([path, text]) => ({ path, file: new Blob([text]) })),
      ),
    mapSaved: () => page.drop(files),
    async reload() {
      const draft = JSON.stringify(new Work(doc.scene, {}, opener.files).takeDraft(1));
      start();
      await opener.open(() => contentOfDraft(JSON.parse(draft)));
      await page.mapSaved();
    },
  };
  start();
  doc.open({});
  await page.mapSaved();
  return page;
}
