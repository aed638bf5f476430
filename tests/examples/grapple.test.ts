// The example's own test.
import '../../examples/grapple/hook.test.js';
