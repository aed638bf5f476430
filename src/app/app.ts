import type { Timeline } from '../replay/timeline.js';
import type { Grab } from '../rules/entity.js';
import type { Runtime } from '../runtime/runtime.js';
import type { Command } from '../ui/command.js';
import type { Notices } from '../ui/notices.js';
import type { Shell } from '../ui/shell.js';
import type { OpenDocument } from './document/open-document.js';
import type { Opener } from './files/opener.js';
import type { Gizmo } from '../runtime/gizmo.js';
import type { TargetPicker } from './stage/target-picker.js';
import type { JoinedRoom } from './together/joined-room.js';
import type { Toolbox } from './toolbox.js';

/** The parts that every panel, lab and command works with. */
export type App = {
  shell: Shell;
  notices: Notices;
  /** Open, restart and change the scene through `doc`, so that it is announced. */
  runtime: Runtime<Timeline>;
  doc: OpenDocument;
  opener: Opener;
  toolbox: Toolbox;
  targetPicker: TargetPicker;
  /** The first gets a press first. */
  gizmos: Gizmo[];
  shows: { guides: boolean; debug: boolean };
  /** By the heading that they have in the help sheet. */
  commands: Record<string, Command[]>;
  /** While it plays with others online. */
  room?: JoinedRoom;
  wholePage: boolean;
  /** Whether the page that mounted it gave rules or sprites. */
  hasOwnCode: boolean;
  /** That page's limit on what the slingshot takes. */
  grab?: Grab;
  destroy: () => void;
};
