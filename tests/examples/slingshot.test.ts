// The example's own test, which is also run against the packed build.
import '../../examples/slingshot/shots.test.js';
