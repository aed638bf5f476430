// The part of ZzFX that is used here. The package has no types.
declare module 'zzfx' {
  export const ZZFX: {
    /** Made as the package is imported. */
    audioContext: AudioContext;
    sampleRate: number;
    buildSamples(...parameters: (number | undefined)[]): number[];
  };
}
