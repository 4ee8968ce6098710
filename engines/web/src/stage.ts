// What the engines' adapters share.
import { cameraOf, type Matrix, unmap } from "./camera.js";
import { type Character, type DrawOptions, Renderer, type Target } from "./renderer.js";
import type { Color, Handle, Point } from "./values.js";
import type { World } from "./world.js";

export interface LevelOptions extends Omit<DrawOptions, "target"> {
    /** Lights what the engine has drawn before the level, and draws none of the scene's art. */
    lightOnly?: boolean;
}

export interface LightOptions {
    /** In the carrier's own coordinates. */
    offset?: Point;
    /** Such as "Torch". The default is "Lantern". */
    preset?: string;
}

/** A frame of an engine's sprite. */
export interface Look extends Pick<Character, "image" | "frame" | "smooth"> {
    /** From the frame's pixels to the sprite's own coordinates. */
    placed: Matrix;
    tint: Color;
}

/** What a level must ask an engine about its objects. */
export interface Engine<Thing> {
    isGone(thing: Thing): boolean;
    /** To the level's coordinates. Nothing while it does not show. */
    placeOf(thing: Thing): Matrix | undefined;
    lookOf(thing: Thing): Look | undefined;
    /** Whether the engine itself draws it. */
    setDrawn(thing: Thing, isDrawn: boolean): void;
}

const map = (m: Matrix, { x, y }: Point): Point => ({ x: m.a * x + m.c * y + m.tx, y: m.b * x + m.d * y + m.ty });
const degreesOf = (x: number, y: number) => Math.round((Math.atan2(y, x) * 18e4) / Math.PI) / 1e3;

export function product(m: Matrix, n: Matrix): Matrix {
    const { x: tx, y: ty } = map(m, { x: n.tx, y: n.ty });
    return { a: m.a * n.a + m.c * n.b, b: m.b * n.a + m.d * n.b, c: m.a * n.c + m.c * n.d, d: m.b * n.c + m.d * n.d, tx, ty };
}

export function inverse(m: Matrix): Matrix {
    const area = m.a * m.d - m.b * m.c;
    const { x: tx, y: ty } = unmap(m, { x: 0, y: 0 });
    return { a: m.d / area, b: -m.b / area, c: -m.c / area, d: m.a / area, tx, ty };
}

export const colorOf = (rgb: number, a: number): Color => ({ r: (rgb >> 16) / 255, g: ((rgb >> 8) & 255) / 255, b: (rgb & 255) / 255, a });

// A context has one, so that its shaders outlive a change of level.
const renderers = new WeakMap<WebGL2RenderingContext, Renderer>();

interface Carried<Thing> {
    thing: Thing;
    offset: Point;
    ownRotation: number;
    last: { x: number; y: number; rotation: number; shows: boolean };
}

/** Keeps a world's lights, occluders and characters in step with an engine's objects, and draws it. */
export class Stage<Thing> {
    private readonly carried = new Map<Handle, Carried<Thing>>();
    private readonly standing = new Set<Thing>();

    constructor(
        readonly world: World,
        private readonly engine: Engine<Thing>,
        private readonly options: LevelOptions,
    ) {}

    addLight(thing: Thing, { offset = { x: 0, y: 0 }, preset = "Lantern" }: LightOptions): Handle {
        return this.carry(thing, this.world.addLight(offset, preset), offset);
    }

    addShadow(thing: Thing, shape: object): Handle {
        return this.carry(thing, this.world.add({ type: "occluder", ...shape }), { x: 0, y: 0 });
    }

    stand(thing: Thing, stands: boolean): void {
        if (stands) this.standing.add(thing);
        else this.standing.delete(thing);
        this.engine.setDrawn(thing, !stands || (this.options.lightOnly ?? false));
    }

    /** Gives all objects back to the engine. */
    release(): void {
        for (const thing of this.standing) if (!this.engine.isGone(thing)) this.stand(thing, false);
        for (const handle of this.carried.keys()) if (!this.world.isDisposed && this.world.has(handle)) this.world.remove(handle);
        this.carried.clear();
    }

    /** `toPixels` takes the level to the target, from the top left of the picture. */
    draw(gl: WebGL2RenderingContext, toPixels: Matrix, target: Target): void {
        const camera = cameraOf(toPixels, target.width, target.height);
        if (!camera) return;
        const renderer = renderers.get(gl) ?? new Renderer(gl);
        renderers.set(gl, renderer);
        this.follow();
        renderer.setCharacters(this.characters());
        renderer[this.options.lightOnly ? "drawLightOver" : "draw"](this.world, camera, { ...this.options, target });
    }

    private carry(thing: Thing, handle: Handle, offset: Point): Handle {
        const ownRotation = this.world.get(handle, "rotation") as number;
        this.carried.set(handle, { thing, offset, ownRotation, last: { x: NaN, y: NaN, rotation: 0, shows: true } });
        return handle;
    }

    private follow(): void {
        const { world, engine } = this;
        for (const [handle, { thing, offset, ownRotation, last }] of this.carried) {
            if (!world.has(handle) || engine.isGone(thing)) {
                if (world.has(handle)) world.remove(handle);
                this.carried.delete(handle);
                continue;
            }
            const place = engine.placeOf(thing);
            if (last.shows !== (place !== undefined)) world.set(handle, "visible", (last.shows = !last.shows));
            if (!place) continue;
            const { x, y } = map(place, offset);
            if (x !== last.x || y !== last.y) world.setPosition(handle, Object.assign(last, { x, y }));
            const rotation = degreesOf(place.a, place.b);
            if (rotation !== last.rotation) world.set(handle, "rotation", ownRotation + (last.rotation = rotation));
        }
    }

    private characters(): Character[] {
        const all: Character[] = [];
        for (const thing of this.standing) {
            if (this.engine.isGone(thing)) {
                this.standing.delete(thing);
                continue;
            }
            const place = this.engine.placeOf(thing);
            const look = place && this.engine.lookOf(thing);
            if (!look) continue;
            const m = product(place, look.placed);
            const side = Math.sign(m.a * m.d - m.b * m.c);
            if (side === 0) continue;
            all.push({
                ...look,
                foot: map(m, { x: look.frame.width / 2, y: look.frame.height }),
                scale: { x: side * Math.hypot(m.a, m.b), y: Math.hypot(m.c, m.d) },
                rotation: degreesOf(side * m.a, side * m.b),
            });
        }
        return all;
    }
}
