import { Settings } from 'planck';

/** Those of planck's settings that no tick changes. V8 keeps `Settings` as a hash table, which is too slow for an inner loop. */
export const TOLERANCES = {
  linearSlop: Settings.linearSlop,
  angularSlop: Settings.angularSlop,
  maxLinearCorrection: Settings.maxLinearCorrection,
  maxAngularCorrection: Settings.maxAngularCorrection,
  baumgarte: Settings.baumgarte,
  toiBaugarte: Settings.toiBaugarte,
  maxSubSteps: Settings.maxSubSteps,
  aabbExtension: Settings.aabbExtension,
  aabbMultiplier: Settings.aabbMultiplier,
  timeToSleep: Settings.timeToSleep,
  angularSleepTolerance: Settings.angularSleepTolerance,
};
