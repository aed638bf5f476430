import { gameFileOf } from '../../export/game-file.js';
import { download } from '../../ui/download.js';
import type { App } from '../app.js';
import { fileStemOf } from '../storage/save.js';

const TOPIC = 'exported game';

export function exportGame({ doc, notices, hasOwnCode }: App): void {
  function save(): void {
    const name = `${fileStemOf(doc.scene.name)}.html`;
    download(name, gameFileOf([doc.scene]));
    notices.show(
      'info',
      `${name} is the whole game. It plays in a browser, with no connection.`,
      undefined,
      TOPIC,
    );
  }

  if (!hasOwnCode) return save();
  const text =
    'This game has rules, sprites or sounds of its own. They are code, which an exported file cannot carry. ' +
    'To ship them, build a page that calls mountGame.';
  notices.show('warning', text, { label: 'Export without them', run: save }, TOPIC);
}
