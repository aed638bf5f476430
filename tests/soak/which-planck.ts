// A child process that reports how its planck behaves.
import { Box, Contact, Rot, World } from 'planck';

const sines = process.argv.slice(2).map((angle) => new Rot(Number(angle)).s);

let ownSolverCalls = 0;
const solve = Contact.prototype.solveVelocityConstraint;
Contact.prototype.solveVelocityConstraint = function (step) {
  ownSolverCalls++;
  solve.call(this, step);
};
const world = new World({ gravity: { x: 0, y: 10 }, continuousPhysics: false });
world.createBody({ position: { x: 0, y: 2 } }).createFixture(new Box(5, 1));
const box = world.createDynamicBody();
box.createFixture(new Box(1, 1), { density: 1 });
for (let step = 0; step < 60; step++) world.step(1 / 60);

console.log(JSON.stringify({ sines, ownSolverCalls, y: box.getPosition().y }));
