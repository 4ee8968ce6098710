import { type Container, RenderContainer, type Renderer, Sprite, WebGLRenderer } from "pixi.js";

import { colorOf, inverse, type LevelOptions, type LightOptions, type Look, product, Stage } from "./stage.js";
import { DusklineError, type Handle } from "./values.js";
import type { World } from "./world.js";

export type { LevelOptions, LightOptions };

function lookOf(sprite: Container): Look | undefined {
    if (!(sprite instanceof Sprite)) return undefined;
    const { source, frame, orig, trim, rotate } = sprite.texture;
    if (!source.resource || source.uploadMethodId !== "image") return undefined;
    const k = source.resolution;
    const tx = (trim?.x ?? 0) - sprite.anchor.x * orig.width;
    const ty = (trim?.y ?? 0) - sprite.anchor.y * orig.height;
    return {
        image: source.resource as TexImageSource,
        frame: { x: frame.x * k, y: frame.y * k, width: frame.width * k, height: frame.height * k },
        // A sheet's packer turns a frame a quarter, clockwise.
        placed: rotate === 2 ? { a: 0, b: -1 / k, c: 1 / k, d: 0, tx, ty: ty + frame.width } : { a: 1 / k, b: 0, c: 0, d: 1 / k, tx, ty },
        tint: colorOf(sprite.getGlobalTint(false), sprite.getGlobalAlpha(false)),
        smooth: source.scaleMode === "linear",
    };
}

function shows(thing: Container | null): boolean {
    return thing === null || (thing.visible && shows(thing.parent));
}

/** Draws a world among PixiJS 8's containers, under its own transform and its parents'. The game calls world.advance(). */
export class DusklineLevel extends RenderContainer {
    private readonly stage: Stage<Container>;

    constructor(
        readonly world: World,
        options: LevelOptions = {},
    ) {
        super({
            label: "DusklineLevel",
            addBounds: (bounds) => Object.assign(bounds, { minX: 0, minY: 0, maxX: world.size.x, maxY: world.size.y }),
        });
        this.stage = new Stage<Container>(
            world,
            {
                isGone: (thing) => thing.destroyed,
                placeOf: (thing) =>
                    thing.parent && shows(thing)
                        ? product(inverse(this.getGlobalTransform()), thing.getGlobalTransform())
                        : undefined,
                lookOf,
                setDrawn: (thing, isDrawn) => (thing.renderable = isDrawn),
            },
            options,
        );
    }

    /** A light that follows a container, until that is destroyed. */
    addLight(carrier: Container, options: LightOptions = {}): Handle {
        return this.stage.addLight(carrier, options);
    }

    /** An occluder that follows one. `shape` has its keys, such as {shape: "circle", radius: 8}. */
    addShadow(carrier: Container, shape: object): Handle {
        return this.stage.addShadow(carrier, shape);
    }

    /** Has a sprite sorted among the level's things, lit from its foot, and cast its silhouette. */
    stand(sprite: Sprite, stands = true): void {
        this.stage.stand(sprite, stands);
    }

    override render(renderer: Renderer): void {
        if (!(renderer instanceof WebGLRenderer))
            throw new DusklineError("graphics", 'Duskline needs WebGL 2: pass preference: "webgl" to PixiJS');
        const { gl } = renderer;
        if (gl.isContextLost()) return;
        const [x = 0, y = 0, width = 0, height = 0] = gl.getParameter(gl.VIEWPORT) as Int32Array;
        const { projectionMatrix, worldTransformMatrix } = renderer.globalUniforms.globalUniformData;
        const topRowFirst = projectionMatrix.d > 0;
        const fromClip = { a: width / 2, b: 0, c: 0, d: height / (topRowFirst ? 2 : -2), tx: width / 2, ty: height / 2 };
        const toPixels = [projectionMatrix, worldTransformMatrix, this.groupTransform].reduce(product, fromClip);
        renderer.geometry.resetState(); // Or our buffers would go into its vertex array.
        this.stage.draw(gl, toPixels, { x, y, width, height, topRowFirst });
        for (const system of [renderer.state, renderer.shader, renderer.buffer, renderer.texture]) system.resetState();
    }

    /** The world is the game's to dispose of. */
    override destroy(options?: Parameters<Container["destroy"]>[0]): void {
        this.stage.release();
        super.destroy(options);
    }
}
