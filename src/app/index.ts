export { mountSandbox, type Sandbox, type SandboxOptions } from './sandbox.js';
