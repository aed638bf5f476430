import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type { Plugin } from 'vite';

const GL = 'rendering/renderers/gl';
const SHARED = 'rendering/renderers/shared';

const THROWS = '{ throw new Error("build/small-pixi.ts leaves this part of pixi out"); }';
const UPLOADER = `{ upload() ${THROWS} }`;

/** A class in place of the one that a module is named after. */
function stub(path: string, members: string): [string, string] {
  return [path, `export class ${path.split('/').at(-1)} { ${members} }`];
}

/** pixi makes one of each system for every renderer, so it is their methods that throw. */
function system(path: string, name: string, methods: string[]): [string, string] {
  const members = methods.map((method) => `${method}() ${THROWS}`).join(' ');
  return stub(path, `static extension = { type: "webgl-system", name: "${name}" }; ${members}`);
}

/** Parts of pixi that every renderer pulls in and Flingbox never uses. What stands in for each throws if it is used. */
const UNUSED: Record<string, string> = Object.fromEntries([
  // pixi asks these about every mask, so nothing gets as far as the pipes.
  ...['alpha/AlphaMask', 'color/ColorMask', 'stencil/StencilMask'].map((name) =>
    stub(`rendering/mask/${name}`, `static extension = "mask-effect"; static test() ${THROWS}`),
  ),
  ...['alpha/AlphaMaskPipe', 'stencil/StencilMaskPipe'].map((name) =>
    stub(`rendering/mask/${name}`, 'static extension = "unused";'),
  ),
  // It only prints pixi's banner.
  stub(`${SHARED}/startup/HelloSystem`, 'static extension = "unused";'),
  system(`${SHARED}/extract/ExtractSystem`, 'extract', ['image', 'base64', 'canvas', 'pixels', 'texture']),
  system(`${SHARED}/extract/GenerateTextureSystem`, 'textureGenerator', ['generateTexture']),
  stub(
    `${SHARED}/texture/sources/VideoSource`,
    `static extension = "texture-source"; static test(source) { return source instanceof HTMLVideoElement; } constructor() ${THROWS}`,
  ),
  ...[
    ['graphics', 'GlGraphicsAdaptor'],
    ['mesh', 'GlMeshAdaptor'],
  ].map(([name, file]) =>
    stub(
      `scene/${name}/gl/${file}`,
      `static extension = { type: "webgl-pipes-adaptor", name: "${name}" }; constructor() ${THROWS}`,
    ),
  ),
  stub('rendering/renderers/gpu/GpuUboSystem', `constructor() ${THROWS}`),
  // Every shader asks for a WebGPU program beside its own, and WebGL never reads the answer.
  stub('rendering/renderers/gpu/shader/GpuProgram', `static from() {} constructor() ${THROWS}`),
  stub('scene/particle-container/shared/ParticleBuffer', `constructor() ${THROWS}`),
  // It only registers a loader with pixi's Assets, and the build fails if that is used.
  ['spritesheet/init', ''],
  [
    'unsafe-eval/particle/generateParticleUpdatePolyfill',
    `export function generateParticleUpdatePolyfill() ${THROWS}`,
  ],
  ...['glUploadCompressedTextureResource', 'glUploadVideoResource'].map((name) => [
    `${GL}/texture/uploaders/${name}`,
    `export const ${name} = ${UPLOADER};`,
  ]),
  [
    `${GL}/texture/uploaders/glUploadCubeTextureResource`,
    `export const createGlUploadCubeTextureResource = () => (${UPLOADER});`,
  ],
]);

/** For a page that is Flingbox's own. In the library, pixi is the user's and is left whole. */
export function smallPixi(): Plugin {
  return {
    name: 'small-pixi',
    apply: 'build',
    buildStart() {
      const lib = dirname(createRequire(import.meta.url).resolve('pixi.js'));
      const gone = Object.keys(UNUSED).filter((path) => !existsSync(`${lib}/${path}.mjs`));
      if (gone.length) this.error(`pixi no longer has ${gone.join(', ')}`);
    },
    renderChunk(_, { modules }) {
      const assets = Object.keys(modules).find((id) => id.endsWith('/pixi.js/lib/assets/Assets.mjs'));
      if (assets && modules[assets].renderedLength)
        this.error("pixi's Assets needs spritesheet/init, which is left out");
    },
    load: {
      filter: { id: /\/pixi\.js\/lib\// },
      handler: (id) => UNUSED[id.split('/pixi.js/lib/')[1].replace(/\.mjs$/, '')],
    },
  };
}
