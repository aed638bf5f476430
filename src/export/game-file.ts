import playerScript from 'virtual:player-script';
import icon from '../../public/icon.svg?raw';
import type { Scene } from '../scene/scene.js';
import { stringifyScene } from '../scene/stringify.js';

function asHtmlText(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

/** In JSON a `<` stands only inside a string. With none left, nothing can end the element that holds it. */
function asScriptData(json: string): string {
  return json.replaceAll('<', '\\u003c');
}

function levelElementOf(scene: Scene): string {
  return `<script class="level" type="application/json">\n${asScriptData(stringifyScene(scene))}</script>`;
}

/** One page that plays levels in sequence and needs no other file. A scene holds all its own images. */
export function gameFileOf(levels: readonly Scene[], title = levels[0].name): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="Flingbox">
<title>${asHtmlText(title)}</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon)}">
<style>
html, body, main { height: 100%; margin: 0; }
html { background: #14162b; color: #eef0ff; font: 16px/1.5 system-ui, sans-serif; overscroll-behavior: none; }
.cannot-start, noscript { display: block; max-width: 32em; margin: 0 auto; padding: 30vh 1em 0; text-align: center; }
</style>
</head>
<body>
<noscript>This game needs JavaScript.</noscript>
${levels.map(levelElementOf).join('\n')}
<script>
${playerScript}</script>
</body>
</html>
`;
}
