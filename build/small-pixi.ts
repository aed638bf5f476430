import type { Plugin } from 'vite';

const GL = 'rendering/renderers/gl';
const SHARED = 'rendering/renderers/shared';

/** Classes that pixi only registers. With a type of extension that nothing handles, it never makes one. */
const EXTENSIONS = [
  'rendering/mask/alpha/AlphaMask',
  'rendering/mask/alpha/AlphaMaskPipe',
  'rendering/mask/color/ColorMask',
  'rendering/mask/stencil/StencilMask',
  'rendering/mask/stencil/StencilMaskPipe',
  `${SHARED}/extract/ExtractSystem`,
  `${SHARED}/extract/GenerateTextureSystem`,
  `${SHARED}/texture/sources/VideoSource`,
  'scene/graphics/gl/GlGraphicsAdaptor',
  'scene/mesh/gl/GlMeshAdaptor',
];

/** Parts of pixi that every renderer pulls in and Flingbox never uses, with what must stand in for each. */
const UNUSED: Record<string, string> = {
  ...Object.fromEntries(
    EXTENSIONS.map((path) => [
      path,
      `export class ${path.split('/').at(-1)} { static extension = "unused"; }`,
    ]),
  ),
  'spritesheet/init': '',
  'rendering/renderers/gpu/GpuUboSystem': 'export class GpuUboSystem {}',
  'rendering/renderers/gpu/shader/GpuProgram': 'export class GpuProgram { static from() {} }',
  'scene/particle-container/shared/ParticleBuffer': 'export class ParticleBuffer {}',
  'unsafe-eval/particle/generateParticleUpdatePolyfill':
    'export const generateParticleUpdatePolyfill = null;',
  [`${GL}/texture/uploaders/glUploadCompressedTextureResource`]:
    'export const glUploadCompressedTextureResource = null;',
  [`${GL}/texture/uploaders/glUploadCubeTextureResource`]:
    'export const createGlUploadCubeTextureResource = () => null;',
  [`${GL}/texture/uploaders/glUploadVideoResource`]: 'export const glUploadVideoResource = null;',
};

/** For a page that is Flingbox's own. In the library, pixi is the user's and is left whole. */
export function smallPixi(): Plugin {
  return {
    name: 'small-pixi',
    apply: 'build',
    load: {
      filter: { id: /\/pixi\.js\/lib\// },
      handler: (id) => UNUSED[id.split('/pixi.js/lib/')[1].replace(/\.mjs$/, '')],
    },
  };
}
