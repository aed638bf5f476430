import type { Plugin } from 'vite';

/** Parts of pixi that every renderer pulls in and Flingbox never uses, with what must stand in for each. */
const UNUSED: Record<string, string> = {
  'spritesheet/init.mjs': '',
  'filters/mask/MaskFilter.mjs': 'export class MaskFilter {}',
  'rendering/renderers/shared/texture/sources/VideoSource.mjs':
    'export class VideoSource { static extension = "texture-source"; static test = () => false; }',
};

/** For a page that is Flingbox's own. In the library, pixi is the user's and is left whole. */
export function smallPixi(): Plugin {
  return {
    name: 'small-pixi',
    apply: 'build',
    load: { filter: { id: /\/pixi\.js\/lib\// }, handler: (id) => UNUSED[id.split('/pixi.js/lib/')[1]] },
  };
}
