// A child process that reports how its planck behaves.
import { Rot } from 'planck';

console.log(JSON.stringify({ sines: process.argv.slice(2).map((angle) => new Rot(Number(angle)).s) }));
