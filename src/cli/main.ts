#!/usr/bin/env node
import { version } from '../../package.json';
import { FlingboxError } from '../error.js';
import { parseArguments, USAGE } from './arguments.js';
import { check } from './check.js';
import { serveRelay } from './relay.js';
import { replayFile } from './replay.js';
import { run } from './run.js';
import { serve } from './serve.js';
import { solve } from './solve.js';

async function main(): Promise<void> {
  const request = parseArguments(process.argv.slice(2));
  switch (request.command) {
    case 'help':
      return console.log(USAGE);
    case 'version':
      return console.log(version);
    case 'serve':
      return serve(request.level, request);
    case 'relay':
      return serveRelay(request);
    case 'check':
      return check(request, request.json);
    case 'replay':
      process.exitCode = (await replayFile(request.file, request.json, request.out)) ? 0 : 1;
      return;
    case 'solve':
      process.exitCode = (await solve(request)) ? 0 : 1;
      return;
    case 'export':
      return (await import('./export.js')).exportGame(request);
    case 'new':
      return (await import('./new.js')).newGame(request.folder);
    case 'run':
      return run(request, request.ticks, request.json);
  }
}

// A reader such as `head` may stop listening early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

main().catch((error: unknown) => {
  if (!(error instanceof FlingboxError)) throw error;
  console.error(`flingbox: ${error.message}`);
  process.exitCode = 2;
});
