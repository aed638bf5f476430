import { messageOf } from '../../error.js';
import type { Match } from '../../online/index.js';
import { OnlinePlay } from '../../runtime/online/online-play.js';
import { nameOf } from '../../runtime/online/roster.js';
import type { App } from '../app.js';
import { isSameWorld } from '../document/compare.js';
import { BUILT_IN_SCENES } from '../files/built-in-scenes.js';
import { autosaveOf } from '../storage/autosave.js';
import { offerDraft } from '../storage/offer.js';
import { saveRecording } from '../timeline/recording-file.js';
import { hashOf, type RoomAddress } from './addresses.js';
import type { JoinedRoom, Need } from './joined-room.js';
import { addRoomBar } from './room-bar.js';

export const TOPIC = 'room';
const NO_WATCHING = 'A recording cannot be watched together, so its scene is played.';

/** The sandbox while it plays a match. The opener's document is what all play, and a guest's follows the room. */
export class Room implements JoinedRoom {
  readonly play: OnlinePlay;
  readonly hash: string;
  /** Whether the document is being changed to what the match plays already. */
  #isFollowing = false;
  /** Whether the opener has edits that the others get only with a restart. */
  #isAhead = false;

  /** Unless `hasScene`, the room's scene takes the place of the open one. */
  constructor(
    private readonly app: App,
    readonly address: RoomAddress,
    readonly match: Match,
    hasScene: boolean,
  ) {
    const { runtime, doc, opener, shell } = app;
    app.room?.close();
    app.room = this;
    this.hash = hashOf(address);
    this.play = new OnlinePlay(runtime, match, (error) =>
      match.error ? this.leave(`You are out of the room: ${error.message}.`) : app.notices.fail(error),
    );
    const { signal } = this.play;
    runtime.session.speed = 1;
    opener.isRefused = (): boolean => !signal.aborted && this.refuses('opener');
    if (!hasScene) this.#follow(() => doc.open(match.scene, { address: this.hash }));
    else if (runtime.session.isEditing) this.#isAhead = !isSameWorld(doc.scene, match.scene);
    else this.#follow(() => doc.restart());
    runtime.session.resume();
    match.on('scene', () => match.isOpener || this.#follow(() => this.#turnToScene()));
    doc.leavingRun.listen(() => this.#isLeading && this.play.awaitScene());
    doc.restarted.listen(() => this.#isLeading && this.#loadForAll());
    doc.opened.listen(() => {
      if (this.#isLeading && doc.source.tape) app.notices.show('info', NO_WATCHING, undefined, TOPIC);
    });
    shell.watch(() => this.#isAhead && this.#isLeading && !runtime.session.isEditing && doc.restart());
    addRoomBar(app, this);
  }

  whyNot(need: Need): string | undefined {
    if (need === 'alone') return 'This is off while you play together, since all share one running world.';
    if (this.match.isOpener) return undefined;
    const opener = this.match.peers.find(({ isOpener }) => isOpener);
    return opener
      ? `Only ${nameOf(opener)}, who opened the room, can restart, edit or change the scene.`
      : 'Whoever opened the room has left, and only they can restart, edit or change the scene.';
  }

  refuses(need: Need): boolean {
    const reason = this.whyNot(need);
    if (reason) this.app.notices.show('info', reason, undefined, TOPIC);
    return !!reason;
  }

  close(): void {
    this.play.leave();
    if (this.app.room === this) this.app.room = undefined;
  }

  leave(trouble?: string): void {
    if (this.play.signal.aborted) return;
    const { doc, notices, runtime } = this.app;
    const isOwn = doc.source.address !== this.hash || (this.match.isOpener && doc.isEdited);
    this.close();
    if (!runtime.session.isEditing) doc.restart();
    if (!isOwn) void this.#openAfresh();
    const save = { label: 'Save the recording', run: () => saveRecording(this.match.recording()) };
    const again = { label: 'Join again', run: () => location.assign(this.hash) };
    if (trouble) notices.show('warning', trouble, again, TOPIC);
    else notices.show('info', 'You have left the room.', save, TOPIC);
  }

  get #isLeading(): boolean {
    return !this.play.signal.aborted && !this.#isFollowing && this.match.isOpener;
  }

  async #openAfresh(): Promise<void> {
    const { app } = this;
    if (await app.opener.openBuiltIn(BUILT_IN_SCENES[0].id))
      await offerDraft(app, autosaveOf(app), ({ slight }) => !slight);
  }

  #follow(change: () => void): void {
    this.#isFollowing = true;
    try {
      change();
    } finally {
      this.#isFollowing = false;
    }
    this.play.lookAtOwnPlayer();
  }

  /** A restart or an edit keeps the guest's cameras. */
  #turnToScene(): void {
    const { doc } = this.app;
    const { scene } = this.match;
    if (scene === doc.original) doc.restart();
    else if (scene.name === doc.original.name) doc.reload(scene);
    else doc.open(scene, { address: this.hash });
  }

  #loadForAll(): void {
    this.#isAhead = false;
    try {
      this.match.load(this.app.doc.scene);
    } catch (error) {
      this.leave(`You are out of the room: ${messageOf(error)}.`);
    }
  }
}
