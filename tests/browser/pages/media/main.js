// A page for the examples of docs/animation.md and docs/sound.md, which the test writes to files.
import { Simulation } from 'flingbox';
import { mountGame } from 'flingbox/game';

const box = (width, height) => ({ type: 'box', width, height });
const RATE = 22_050;

/** Renders what the mixer makes of some cues, each with its time `at`. Gives both ears' peaks and loudness. */
async function render(cues, seconds, own) {
  const { Mixer } = await import('../../../../src/sound/mixer.js');
  const context = new globalThis.OfflineAudioContext(2, seconds * RATE, RATE);
  const mixer = new Mixer(context, own);
  for (const [at, due] of Map.groupBy(cues, (cue) => cue.at))
    context.suspend(at).then(() => {
      for (const cue of due) mixer.play({ gain: 1, pan: 0, rate: 1, ...cue });
      context.resume();
    });
  const buffer = await context.startRendering();
  const [left, right] = [0, 1].map((ear) => {
    const samples = buffer.getChannelData(ear);
    const energy = samples.reduce((sum, sample) => sum + sample * sample, 0) / RATE;
    return { energy, peak: samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0) };
  });
  return { left, right, peak: Math.max(left.peak, right.peak), energy: left.energy + right.energy };
}

Object.assign(globalThis, {
  mountGame,
  Simulation,
  render,
  stockNames: async () => (await import('../../../../src/sound/stock.js')).STOCK_NAMES,
  cuesOf: async (...given) => (await import('../../../../src/sound/cues.js')).cuesOf(...given),
  animationPage: () => import('../../../../test-results/media-docs/animation.ts'),
  soundPage: () => import('../../../../test-results/media-docs/sound.ts'),
  scene: {
    version: 1,
    bounds: { x: 0, y: 0, width: 400, height: 200 },
    gravity: 1800,
    peaceful: true,
    player: { radius: 24, speed: 30 },
    bodies: [
      { id: 1, kind: 'player', x: 200, y: 135 },
      { id: 2, kind: 'prop', type: 'static', shape: box(400, 40), x: 200, y: 180 },
      { id: 3, kind: 'prop', type: 'static', sensor: true, shape: box(24, 24), x: 60, y: 100, name: 'coin' },
    ],
  },
  flingbox: { simulation: {} },
});
