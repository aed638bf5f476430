// The motors, limits and springs that several kinds of joint share.
import type { TimeStep } from 'planck';
import { clamp } from '../../../../math/point.js';
import { inverseOf } from '../records.js';
import type { Anchors } from './anchors.js';

export type Motor = { m_enableMotor: boolean; m_motorSpeed: number; m_motorImpulse: number };
export type TurningMotor = Motor & { m_maxMotorTorque: number };

/** Adds to a motor's impulse, as far as `most` allows. Returns what was added. */
export function addMotorImpulse(motor: Motor, wanted: number, most: number): number {
  const before = motor.m_motorImpulse;
  return (motor.m_motorImpulse = clamp(before + wanted, -most, most)) - before;
}

export function turnMotor(motor: TurningMotor, { a, b }: Anchors, { dt }: TimeStep): void {
  const wanted = -inverseOf(a.invInertia + b.invInertia) * (b.spin - a.spin - motor.m_motorSpeed);
  const twist = addMotorImpulse(motor, wanted, dt * motor.m_maxMotorTorque);
  a.spin -= a.invInertia * twist;
  b.spin += b.invInertia * twist;
}

/** planck's states of a limit. */
export const Limit = { free: 0, lower: 1, upper: 2, locked: 3 } as const;

export function limitAt(value: number, lower: number, upper: number, slop: number): number {
  if (Math.abs(upper - lower) < 2 * slop) return Limit.locked;
  return value <= lower ? Limit.lower : value >= upper ? Limit.upper : Limit.free;
}

export type Limited = { m_enableLimit: boolean; m_limitState: number; m_impulse: { z: number } };

/** A limit's impulse carries over only while the joint stays at that limit. */
export function enterLimit(joint: Limited, state: number): void {
  if (state === Limit.free || (state !== Limit.locked && state !== joint.m_limitState)) joint.m_impulse.z = 0;
  joint.m_limitState = state;
}

/** Whether a limit would have to pull to give this impulse. It can only push. */
export function wouldPull(state: number, impulse: number): boolean {
  return state === Limit.lower ? impulse < 0 : state === Limit.upper && impulse > 0;
}

export type Sprung = { m_frequencyHz: number; m_dampingRatio: number };

/** A damped spring as a soft constraint. At 0 Hz it is rigid. */
export class Spring {
  mass = NaN;
  /** The speed by which it gives for each unit of impulse. */
  softness = NaN;
  /** The speed at which it undoes its stretch. */
  bias = NaN;

  tune(joint: Sprung, response: number, stretch: number, dt: number): void {
    const mass = inverseOf(response);
    const omega = 2 * Math.PI * joint.m_frequencyHz;
    const stiffness = mass * omega * omega;
    this.softness = inverseOf(dt * (2 * mass * joint.m_dampingRatio * omega + dt * stiffness));
    this.bias = stretch * dt * stiffness * this.softness;
    this.mass = inverseOf(response + this.softness);
  }

  /** What to add to the impulse so far, given how fast it stretches. */
  impulseFor(speed: number, total: number): number {
    return -this.mass * (speed + this.bias + this.softness * total);
  }
}
