import { Files, type LoadOptions } from "./files.js";
import type { Memory } from "./memory.js";
import type { Native, Pointer } from "./native.js";
import { type Color, DusklineError, type Handle, type Point, SCENE, type Value } from "./values.js";

/** A light or, if that is repeated on the map, one copy of it. */
export interface Lamp {
    light: Handle;
    copy: number;
    position: Point;
    isPutOut: boolean;
}

export interface Tile {
    sheet: string;
    number: number;
}

/** A scene being played: its objects, and a clock. It needs no WebGL. A call that fails throws a DusklineError. */
export class World {
    /** @internal */
    readonly memory: Memory;
    private readonly c: Native;
    private address: Pointer;

    /** @internal */
    constructor(
        private readonly files: Files,
        open: (world: World) => void,
    ) {
        this.memory = files.memory;
        this.c = files.memory.native;
        this.address = this.c._dusklineWorldCreate();
        files.hold();
        try {
            open(this);
        } catch (error) {
            this.dispose();
            throw error;
        }
    }

    /** Fetches a .dusk file and all that it names. The first load also fetches the runtime. */
    static async load(url: string | URL, options: LoadOptions = {}): Promise<World> {
        const files = await Files.of(url, options);
        const open = (world: World) =>
            world.check(world.c._dusklineLoad(world.pointer, world.text(files.path), files.source()));
        return files.feed(
            () => new World(files, open),
            (world) => world.dispose(),
        );
    }

    /** Its memory is not collected as garbage. */
    dispose(): void {
        if (this.address === 0) return;
        this.c._dusklineWorldDestroy(this.address);
        this.address = 0;
        this.files.letGo();
    }

    get isDisposed(): boolean {
        return this.address === 0;
    }

    /** For one call that names a file which the scene has not needed yet, as a new cookie does. */
    fetching<Result>(call: () => Result): Promise<Result> {
        return this.files.feed(call);
    }

    /** @internal */
    get pointer(): Pointer {
        if (this.address === 0) throw new DusklineError("bad-argument", "the world has been disposed of");
        return this.address;
    }

    get size(): Point {
        return this.get(SCENE, "size") as Point;
    }

    /** What the file holds that has no effect. */
    get warnings(): string[] {
        return this.memory.textsAt(this.check(this.c._dusklineWarnings(this.pointer, this.out)));
    }

    /** The time of day, from 0 up to 24. To set it passes no moment. */
    get hour(): number {
        return this.memory.numberAt(this.clock());
    }
    set hour(hour: number) {
        this.check(this.c._dusklineSetHour(this.pointer, hour));
    }

    /** Seconds of play, which move effects. */
    get time(): number {
        return this.memory.numberAt(this.clock() + 8);
    }
    set time(seconds: number) {
        this.check(this.c._dusklineSetTime(this.pointer, seconds));
    }

    /** In seconds of play. At first it is 0, which holds the hour. */
    get dayLength(): number {
        return this.memory.numberAt(this.check(this.c._dusklineDayLength(this.pointer, this.out)));
    }
    set dayLength(seconds: number) {
        this.check(this.c._dusklineSetDayLength(this.pointer, seconds));
    }

    /** A pause holds the hour. Flames still flicker. */
    get paused(): boolean {
        const at = this.clock();
        return this.memory.view.getUint8(at + 16) !== 0;
    }
    set paused(paused: boolean) {
        this.check(this.c._dusklineSetPaused(this.pointer, paused));
    }

    /** The hour of a named moment, such as "dusk". */
    moment(name: string): number | undefined {
        return this.ifFound(this.c._dusklineMoment(this.pointer, this.text(name), this.out), this.memory.numberAt);
    }

    /** Moves the time on, and gives the moments that were passed. */
    advance(seconds: number): string[] {
        return this.memory.textsAt(this.check(this.c._dusklineAdvance(this.pointer, seconds, this.out)));
    }

    skipHours(hours: number): string[] {
        return this.memory.textsAt(this.check(this.c._dusklineSkipHours(this.pointer, hours, this.out)));
    }

    /** Takes over another level's clock and states. */
    continueFrom(previous: World): void {
        this.check(this.c._dusklineContinueFrom(this.pointer, previous.pointer));
    }

    /** The names of the states and the cues. */
    get states(): string[] {
        return this.memory.textsAt(this.check(this.c._dusklineStates(this.pointer, this.out)));
    }

    get cues(): string[] {
        return this.memory.textsAt(this.check(this.c._dusklineCues(this.pointer, this.out)));
    }

    /** Fades a state to a weight from 0 to 1, in `seconds` or else at its own pace. */
    setState(name: string, weight = 1, seconds?: number): void {
        this.check(this.c._dusklineSetState(this.pointer, this.text(name), weight, seconds ?? -1));
    }

    state(name: string): number {
        return this.memory.numberAt(this.check(this.c._dusklineState(this.pointer, this.text(name), this.out)));
    }

    playCue(name: string): void {
        this.check(this.c._dusklinePlayCue(this.pointer, this.text(name)));
    }

    /** What the last advance() passed: cues' events, and "lightning". */
    get events(): string[] {
        return this.memory.textsAt(this.check(this.c._dusklineEvents(this.pointer, this.out)));
    }

    /** How much of lightning and of strobes shows, from 0 to 1. */
    setFlashing(share: number): void {
        this.check(this.c._dusklineSetFlashing(this.pointer, share));
    }

    find(name: string): Handle | undefined {
        return this.ifFound(this.c._dusklineFind(this.pointer, this.text(name), this.out), this.memory.handleAt);
    }

    findLayer(name: string): Handle | undefined {
        return this.ifFound(this.c._dusklineFindLayer(this.pointer, this.text(name), this.out), this.memory.handleAt);
    }

    layers(): Handle[] {
        return this.memory.handlesAt(this.check(this.c._dusklineLayers(this.pointer, this.out)));
    }

    /** `type` is "light", "sprite" and so on, or empty for all. */
    objects(type = ""): Handle[] {
        return this.memory.handlesAt(this.check(this.c._dusklineObjects(this.pointer, this.text(type), this.out)));
    }

    tagged(tag: string): Handle[] {
        return this.memory.handlesAt(this.check(this.c._dusklineTagged(this.pointer, this.text(tag), this.out)));
    }

    has(handle: Handle): boolean {
        return this.c._dusklineHas(this.pointer, handle) !== 0;
    }

    /** A property by its key in the file, at the present hour and with the states that are on. */
    get(handle: Handle, key: string): Value {
        return this.memory.valueAt(this.check(this.c._dusklineGet(this.pointer, handle, this.text(key), this.out)));
    }

    set(handle: Handle, key: string, value: Value): void {
        this.check(this.c._dusklineSet(this.pointer, handle, this.text(key), this.memory.value(value)));
    }

    /** Gives a property the value, or the keys, that it has in the file. */
    reset(handle: Handle, key: string): void {
        this.check(this.c._dusklineReset(this.pointer, handle, this.text(key)));
    }

    position(handle: Handle): Point {
        return this.memory.pointAt(this.check(this.c._dusklinePosition(this.pointer, handle, this.out)));
    }

    setPosition(handle: Handle, { x, y }: Point): void {
        this.check(this.c._dusklineSetPosition(this.pointer, handle, x, y));
    }

    /** One of the game's own properties. */
    custom(handle: Handle, name: string): Value | undefined {
        const status = this.c._dusklineCustom(this.pointer, handle, this.text(name), this.out);
        return this.ifFound(status, (at) => this.memory.valueAt(at));
    }

    setCustom(handle: Handle, name: string, value?: Value): void {
        const written = value === undefined ? 0 : this.memory.value(value);
        this.check(this.c._dusklineSetCustom(this.pointer, handle, this.text(name), written));
    }

    setTag(handle: Handle, tag: string, has = true): void {
        this.check(this.c._dusklineSetTag(this.pointer, handle, this.text(tag), has));
    }

    /** `preset` is one of the scene's or of the editor's own, such as "Torch". */
    addLight({ x, y }: Point, preset = "", layer = SCENE): Handle {
        return this.added(this.c._dusklineAddLight(this.pointer, x, y, this.text(preset), layer, this.out));
    }

    /** Any object, as the file would hold it: {type: "occluder", shape: "circle", radius: 8}. */
    add(object: object, layer = SCENE): Handle {
        return this.added(this.c._dusklineAdd(this.pointer, this.text(JSON.stringify(object)), layer, this.out));
    }

    addCopy(original: Handle, { x, y }: Point): Handle {
        return this.added(this.c._dusklineAddCopy(this.pointer, original, x, y, this.out));
    }

    addVortex(sprite: Handle): Handle {
        return this.added(this.c._dusklineAddVortex(this.pointer, sprite, this.out));
    }

    remove(handle: Handle): void {
        this.check(this.c._dusklineRemove(this.pointer, handle));
    }

    /** Starts an animation of a sprite's sheet from its first frame. */
    play(sprite: Handle, animation: string, once = false): void {
        this.check(this.c._dusklinePlay(this.pointer, sprite, this.text(animation), once));
    }

    /** The sprites whose single play the last advance() ended. */
    get endedAnimations(): Handle[] {
        return this.memory.handlesAt(this.check(this.c._dusklineEndedAnimations(this.pointer, this.out)));
    }

    /** The nearest is first. */
    lampsNear({ x, y }: Point, distance: number): Lamp[] {
        const { memory } = this;
        return memory.listAt(this.check(this.c._dusklineLampsNear(this.pointer, x, y, distance, this.out)), 40, (at) => ({
            light: memory.handleAt(at),
            copy: memory.wordAt(at + 8),
            position: memory.pointAt(at + 16),
            isPutOut: memory.view.getUint8(at + 32) !== 0,
        }));
    }

    putOut(lamp: Lamp, isOut = true): void {
        const at = this.memory.borrow(40);
        this.memory.view.setBigUint64(at, lamp.light, true);
        this.memory.setWords(at + 8, lamp.copy);
        this.memory.setPoint(at + 16, lamp.position);
        this.check(this.c._dusklinePutOut(this.pointer, at, isOut));
    }

    tileAt(layer: Handle, { x, y }: Point): Tile | undefined {
        const at = this.check(this.c._dusklineTileAt(this.pointer, layer, x, y, this.out));
        return this.memory.wordAt(at) ? { sheet: this.memory.textAt(at), number: this.memory.wordAt(at + 4) } : undefined;
    }

    /** With no tile, it empties the cell. */
    setTile(layer: Handle, { x, y }: Point, tile?: Tile): void {
        this.check(this.c._dusklineSetTile(this.pointer, layer, x, y, tile ? this.text(tile.sheet) : 0, tile?.number ?? 0));
    }

    /** The colour in which white art is drawn there, with shadows. */
    lightAt({ x, y }: Point, layer = SCENE): Required<Color> {
        return this.memory.colorAt(this.check(this.c._dusklineLightAt(this.pointer, x, y, layer, this.out)));
    }

    /** From 0 for pitch dark to 1. */
    brightness(point: Point, layer = SCENE): number {
        return this.brightnessAtEach([point], layer)[0]!;
    }

    /** The same for many points at once, which is far faster. */
    brightnessAtEach(points: readonly Point[], layer = SCENE): number[] {
        const at = this.memory.borrow(24 * points.length);
        const results = at + 16 * points.length;
        points.forEach((point, i) => this.memory.setPoint(at + 16 * i, point));
        const status = this.c._dusklineBrightnessAtEach(this.pointer, at, points.length, layer, results);
        const levels = points.map((_, i) => this.memory.numberAt(results + 8 * i));
        this.check(status);
        return levels;
    }

    /** The clock, the states and all that the game has changed, as JSON text. */
    save(): string {
        return this.memory.textAt(this.check(this.c._dusklineSave(this.pointer, this.out)));
    }

    /** Lays such a text on the scene, and gives a sentence for each change that has no place there now. */
    restore(saved: string): Promise<string[]> {
        return this.files.feed(
            () => this.memory.textsAt(this.check(this.c._dusklineRestore(this.pointer, this.text(saved), this.out))),
            () => {},
        );
    }

    private get out(): Pointer {
        return this.memory.out;
    }

    private text(text: string): Pointer {
        return this.memory.text(text);
    }

    private readonly message = () => this.c._dusklineWorldMessage(this.pointer);

    private check(status: number): Pointer {
        return this.memory.finish(status, this.message);
    }

    private clock(): Pointer {
        return this.check(this.c._dusklineClock(this.pointer, this.out));
    }

    private added(status: number): Handle {
        return this.memory.handleAt(this.check(status));
    }

    private ifFound<Result>(status: number, read: (at: Pointer) => Result): Result | undefined {
        const notFound = 1;
        const at = this.check(status === notFound ? 0 : status);
        return status === notFound ? undefined : read(at);
    }
}
