import type { Cue } from './cues.js';
import type { Samples } from './sounds.js';
import { stockSample } from './stock.js';

/** Seconds before a sound may start again, unless it is twice as loud. */
const GAP = 0.05;
/** A bite hurts in every tick, which would be a buzz. */
const HURT_GAP = 0.35;
/** Of one sound at a time. One more takes the place of the oldest. */
const MOST_VOICES = 4;
/** Seconds in which the ear forgets a sound, so that the next of its kind is at full volume again. */
const MEMORY = 0.3;
/** It squeezes whatever passes -6 dB, so that no sum of sounds can clip. */
const LIMITER = { threshold: -6, knee: 0, ratio: 20, attack: 0.001, release: 0.1 };
/** The limiter adds 3.4 dB to everything. This takes that off again. */
const MASTER = 0.67;
/** Seconds. A sound that is cut off any faster clicks. */
const FADE = 0.02;

type Voice = { source: AudioBufferSourceNode; level: GainNode };
/** One sound's voices, its last start and gain, and how many starts the ear still remembered then. */
type Channel = { voices: Set<Voice>; at: number; gain: number; crowd: number };

/** Plays cues, with a cap on how often, how many and how loud. */
export class Mixer {
  readonly #input: AudioNode;
  readonly #channels = new Map<string, Channel>();

  /** `own` sounds take the place of the stock ones. */
  constructor(
    private readonly context: BaseAudioContext,
    private readonly own: Samples = new Map(),
  ) {
    this.#input = new DynamicsCompressorNode(context, LIMITER);
    this.#input.connect(new GainNode(context, { gain: MASTER })).connect(context.destination);
  }

  play({ name, gain, pan, rate }: Cue): void {
    const sample = this.own.get(name) ?? stockSample(name);
    if (!sample) return;
    const { context } = this;
    const at = context.currentTime;
    const last = this.#channels.get(name) ?? { voices: new Set(), at: -Infinity, gain: 0, crowd: 0 };
    if (at - last.at < (name === 'hurt' ? HURT_GAP : GAP) && gain < 2 * last.gain) return;
    // Powers add up, so dividing by the root keeps a stream of one sound at about the same loudness however dense it is.
    const crowd = 1 + last.crowd * Math.exp((last.at - at) / MEMORY);
    const { voices } = last;
    this.#channels.set(name, { voices, at, gain, crowd });
    if (voices.size >= MOST_VOICES) this.#stop([...voices][0], voices);

    const source = new AudioBufferSourceNode(context, { buffer: sample.buffer, playbackRate: rate });
    const level = new GainNode(context, { gain: (sample.volume * gain) / Math.sqrt(crowd) });
    const voice = { source, level };
    source.connect(level).connect(new StereoPannerNode(context, { pan })).connect(this.#input);
    source.onended = (): void => void voices.delete(voice);
    source.start();
    voices.add(voice);
  }

  /** Ends all that is playing. */
  hush(): void {
    for (const { voices } of this.#channels.values()) for (const voice of voices) this.#stop(voice, voices);
  }

  /** Lets the nodes be freed. */
  destroy(): void {
    this.hush();
    this.#input.disconnect();
  }

  #stop(voice: Voice, voices: Set<Voice>): void {
    const now = this.context.currentTime;
    voice.level.gain.setTargetAtTime(0, now, FADE / 5);
    voice.source.stop(now + FADE);
    voices.delete(voice);
  }
}
