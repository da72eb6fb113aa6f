import Phaser from 'phaser';
import type { Expression } from '../art/cast/expressions.ts';
import { DAYLIGHT, type Lighting, steady } from '../art/cast/rig.ts';
import type { Art, Piece, Scenery, Vista } from '../art/piece.ts';
import { afterFrame } from '../browser/after-frame.ts';
import { loadFonts } from '../browser/fonts.ts';
import type { EventToShow, ScenePort } from '../charts/ports.ts';
import type { Shown } from '../charts/shown.ts';
import type { Occasion } from '../core/characters.ts';
import { itemAt } from '../core/lists.ts';
import type { GameEvent, GameView, Seat } from '../core/rules.ts';
import { language } from '../text/language.ts';
import { withText } from '../text/messages.ts';
import { type Act, confettiOf, isDefeat } from './act.ts';
import { Afterglow } from './afterglow.ts';
import { Baker } from './baker.ts';
import type { Banter } from './banter.ts';
import { Board } from './board.ts';
import { Cast, type Company, type SeatPose } from './cast.ts';
import { Effects } from './effects.ts';
import { DEPTHS, Layer } from './layer.ts';
import { type Frame, type SeatBox, smallestTextIn, type TableLayout } from './layout.ts';
import { Motion } from './motion.ts';
import { changeSelection, selection } from './selection.ts';
import type { SceneSetting } from './setting.ts';

const LINE_MS = 2400;
const LONGEST_FRAME_MS = 100;

/** What both games' scenes share: they lay out what is shown, act out events, and sleep when all is still. */
export abstract class TableScene<
    View extends GameView = GameView,
    Event extends GameEvent = GameEvent,
    Layout extends TableLayout = TableLayout,
  >
  extends Phaser.Scene
  implements ScenePort<View, Event>
{
  protected readonly setting: SceneSetting;
  /** The time of day that the scenery shows. */
  protected hour = 0;
  private readonly board = new Board(this);
  private readonly baker = new Baker(this.board);
  private readonly afterglow = new Afterglow();
  private readonly effects: Effects;
  private readonly cast: Cast;
  private readonly backdrop = new Layer(this.board, DEPTHS.scenery);
  private readonly rivals = new Layer(this.board, DEPTHS.rivals);
  private readonly layer = new Layer(this.board, DEPTHS.table);
  private readonly ownHead = new Layer(this.board, DEPTHS.ownHead);
  private scenery: Scenery | null = null;
  private shown: Shown<View, Event> | null = null;
  /** The event being acted out, and the small moves in between that follow the pointer or the seating. */
  private acting: Motion | null = null;
  private adjusting: Motion | null = null;
  private banter: Banter | null = null;
  private isBare = false;
  /** With reduced motion, and at instant speed. It is read on waking, since asking the browser on every frame is slow. */
  private skipsIdleMotion = false;

  constructor(setting: SceneSetting) {
    super('table');
    this.setting = setting;
    this.effects = new Effects(this.board, setting.reducesMotion);
    this.cast = new Cast(setting.faces, (seat, occasion, box) => void this.speak(seat, occasion, box));
  }

  protected abstract layOut(frame: Frame, players: number, desk: Seat, view: View): Layout;
  protected abstract buildScenery(vista: Vista): Scenery;
  /** Everything on the table, as it lies at rest. */
  protected abstract arrange(shown: Shown<View, Event>, layout: Layout): Piece[];
  /** Art that the next moves may need, the likeliest first. It is read a little at a time, while the table waits. */
  protected abstract foresee(shown: Shown<View, Event>, layout: Layout): Iterable<Art>;
  protected abstract perform(event: Event, act: Act<View, Event, Layout>): Promise<void>;
  protected abstract playMusic(view: View): void;
  /** How each seat's character sits at rest. */
  protected abstract posesOf(shown: Shown<View, Event>, layout: Layout): SeatPose[];
  protected abstract hourOf(shown: Shown<View, Event>): number;

  protected lightingAt(_hour: number): Lighting {
    return steady(DAYLIGHT);
  }

  /** The whole picture at rest, back to front. The scene need not be on the stage. */
  stillOf(shown: Shown<View, Event>): Piece[] {
    const { faces, frame } = this.setting;
    const [layout, hour, cast] = [this.layoutOf(shown), this.hourOf(shown), new Cast(faces)];
    cast.rest(this.companyOf(shown, layout));
    cast.advance(0, this.lightingAt(hour), true);
    const { far, near } = cast.pieces();
    const scenery = this.buildScenery({ ...frame.get(), horizon: layout.horizon });
    return [...scenery(0, hour), ...far, ...this.arrange(shown, layout), ...near];
  }

  create(): void {
    const { frame, pace } = this.setting;
    const unwatchers = [
      frame.watch(() => this.rebuild()),
      language.watch(() => this.adjust(0)),
      selection.watch(() => this.adjust(120)),
      pace.holds.watch(() => this.wake()),
    ];
    const rebuild = () => this.rebuild();
    this.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, rebuild);
    this.events.once(Phaser.Scenes.Events.DESTROY, () => {
      for (const unwatch of unwatchers) unwatch();
      this.game.renderer.off(Phaser.Renderer.Events.RESTORE_WEBGL, rebuild);
    });
    this.rebuild();
  }

  /** Bakes these pictures over several frames, and then draws the first. It is for a stage that is still covered. */
  async bakeAhead(pictures: readonly Shown<View, Event>[], signal: AbortSignal): Promise<void> {
    await this.baker.bakeAll(this.artOfStills(pictures), signal);
    if (!signal.aborted) this.sync(itemAt(pictures, 0));
    await afterFrame();
  }

  /** Lets go of every image and texture. Call it before the scene is removed, while its tweens still exist. */
  clear(): void {
    this.stopMotion();
    this.effects.clear();
    for (const layer of [this.backdrop, this.rivals, this.layer, this.ownHead]) layer.place([]);
    this.board.reset(this.setting.frame.get().ratio);
    this.scenery = null;
  }

  /** Takes everything off the table for good, and leaves the scenery, under confetti unless the viewer has lost. */
  bare(): void {
    this.isBare = true;
    this.effects.clear();
    if (this.shown && !isDefeat(this.shown))
      this.effects.shower(confettiOf(26 * this.layoutOf(this.shown).unit), this.setting.frame.get(), 70, 3600);
    this.adjust(0);
  }

  /** Has a character act a feeling that is no part of the match, for that long at any speed. */
  express(seat: Seat, expression: Expression, milliseconds: number): void {
    if (!this.scenery) return;
    this.cast.react(seat, expression, milliseconds / Math.max(0.01, this.setting.pace.stretch()));
    this.wake();
  }

  sync(shown: Shown<View, Event>): void {
    const passesDevice = this.shown !== null && this.shown.desk !== shown.desk;
    this.shown = shown;
    this.acting?.stop();
    this.acting = null;
    this.hour = this.hourOf(shown);
    this.playMusic(shown.view);
    this.adjust(passesDevice ? 300 : 0);
    this.board.tidy();
    // As when an event lands, the new faces are painted in the frame that changes the page.
    queueMicrotask(() => this.scenery && this.moveCast(0));
  }

  async show({ event, after, land }: EventToShow<View, Event>, signal: AbortSignal): Promise<void> {
    this.stopMotion();
    const motion = this.newMotion();
    this.acting = motion;
    const picked = selection.get().selected;
    changeSelection({ selected: null, hovered: null });
    if (this.setting.pace.stretch() === 0 || !this.shown) return;

    const layout = this.layoutOf(after);
    const { effects, cast, layer, board } = this;
    const pieces = this.arrange(after, layout);
    board.prepare(pieces);
    const stop = () => motion.stop();
    signal.addEventListener('abort', stop);
    this.wake();
    try {
      const shake = (duration: number) =>
        void (this.setting.reducesMotion() || this.cameras.main.shake(duration, 0.003 / this.cameras.main.zoom ** 2));
      await this.perform(event, {
        before: this.shown,
        after,
        layout,
        pieces,
        picked,
        motion,
        effects,
        cast,
        layer,
        board,
        arrange: (shown) => this.arrange(shown, layout),
        land: () => {
          cast.rest(this.companyOf(after, layout));
          land();
          // The frame that changes the page also paints the new faces, so that the next is not slow as well.
          queueMicrotask(() => motion.isStopped || this.moveCast(0));
        },
        shake,
      });
    } catch (error) {
      if (!motion.isStopped) throw error;
    } finally {
      signal.removeEventListener('abort', stop);
    }
  }

  override update(_time: number, delta: number): void {
    const { afterglow, baker } = this;
    const { pace } = this.setting;
    const elapsed = Math.min(delta, LONGEST_FRAME_MS);
    const rate = pace.isHeld() ? 0 : 1 / Math.max(0.01, pace.stretch());
    this.tweens.timeScale = rate;
    this.effects.advance(elapsed * rate);
    this.moveCast(elapsed * rate);

    const isBusy = this.acting !== null || this.adjusting !== null || this.effects.isBusy;
    afterglow.advance(elapsed, isBusy, this.skipsIdleMotion);
    if (this.scenery) this.backdrop.follow(this.scenery(afterglow.clock, this.hour));
    if (afterglow.isWaiting) baker.bakeSome();

    const isStill = !isBusy && !this.cast.isBusy && (afterglow.isOver || (this.skipsIdleMotion && !baker.likely));
    if (isStill || pace.isHeld()) this.game.loop.sleep();
  }

  private layoutOf({ view, desk }: Shown<View, Event>): Layout {
    return this.layOut(this.setting.frame.get(), view.scores.length, desk, view);
  }

  private moveCast(milliseconds: number): void {
    if (
      !this.cast.advance(milliseconds, this.lightingAt(this.hour), this.skipsIdleMotion || this.setting.pace.isHeld())
    )
      return;
    const { far, near } = this.cast.pieces();
    this.board.prepare(this.cast.takeUpcoming());
    this.rivals.follow(far);
    this.ownHead.follow(near);
  }

  private companyOf(shown: Shown<View, Event>, layout: Layout): Company {
    return { boxes: layout.seats, poses: this.isBare ? [] : this.posesOf(shown, layout), focus: shown.view.toAct };
  }

  /** The lines are fetched when first wanted. Without them, the bots keep quiet. */
  private async speak(seat: Seat, occasion: Occasion, box: SeatBox): Promise<void> {
    if (!this.setting.hasBanter()) return;
    const [lines] = await Promise.all([withText(import('./banter.ts')).catch(() => null), loadFonts('all')]);
    if (!lines || !this.scenery || !this.shown || this.isBare) return;
    const { faces, frame } = this.setting;
    this.banter ??= new lines.Banter();
    const smallestText = smallestTextIn(this.layoutOf(this.shown));
    const bubble = this.banter.bubbleFor(itemAt(faces, seat), occasion, box, frame.get().safe, smallestText);
    if (!bubble) return;
    this.effects.pop(bubble.art, bubble.at, 0, LINE_MS);
    this.wake();
  }

  private newMotion(): Motion {
    return new Motion({
      tweens: this.tweens,
      board: this.board,
      layer: this.layer,
      calm: this.setting.reducesMotion(),
    });
  }

  private stopMotion(): void {
    this.acting?.stop();
    this.adjusting?.stop();
    this.acting = null;
    this.adjusting = null;
  }

  /** Brings the table to rest, unless an event is being acted out, which ends in a sync anyway. */
  private adjust(duration: number): void {
    if (!this.shown || this.acting) return;
    const frame = this.setting.frame.get();
    const layout = this.layoutOf(this.shown);
    const pieces = this.isBare ? [] : this.arrange(this.shown, layout);
    this.scenery ??= this.buildScenery({ width: frame.width, height: frame.height, horizon: layout.horizon });
    this.cast.rest(this.companyOf(this.shown, layout));
    const bakesAhead = !this.isBare && this.setting.pace.stretch() > 0;
    this.baker.likely = bakesAhead ? this.artAhead(this.scenery, this.shown, layout) : null;
    this.stopMotion();
    if (duration === 0 || this.setting.pace.isHeld()) this.layer.place(pieces);
    else void this.glideTo(pieces, duration);
    this.wake();
  }

  private *artOfStills(pictures: readonly Shown<View, Event>[]): Iterator<Art> {
    for (const shown of pictures) for (const { art } of this.stillOf(shown)) yield art;
  }

  /** The scenery's other lights come first, since they take longest to bake. */
  private *artAhead(scenery: Scenery, shown: Shown<View, Event>, layout: Layout): Iterator<Art> {
    for (const hour of [0, 0.25, 0.5, 0.75]) for (const { art } of scenery(0, hour)) yield art;
    yield* this.foresee(shown, layout);
  }

  private async glideTo(pieces: readonly Piece[], duration: number): Promise<void> {
    const motion = this.newMotion();
    this.adjusting = motion;
    await motion.glide(pieces, { duration }).catch(() => {});
    if (this.adjusting === motion) this.adjusting = null;
  }

  /** Starts afresh at the frame's size. An animation under way is cut short, which its chart takes as done. */
  private rebuild(): void {
    const { width, height, ratio } = this.setting.frame.get();
    this.clear();
    this.scale.resize(Math.round(width * ratio), Math.round(height * ratio));
    this.cameras.main.setSize(this.scale.width, this.scale.height).setOrigin(0, 0).setZoom(ratio);
    this.adjust(0);
  }

  private wake(): void {
    this.afterglow.renew();
    this.skipsIdleMotion = this.setting.reducesMotion() || this.setting.pace.stretch() === 0;
    this.game.loop.wake();
  }
}
