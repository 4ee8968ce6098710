import * as Phaser from "phaser";

import type { Matrix } from "./camera.js";
import { colorOf, inverse, type LevelOptions, type LightOptions, type Look, product, Stage } from "./stage.js";
import { DusklineError, type Handle } from "./values.js";
import type { World } from "./world.js";

export type { LevelOptions, LightOptions };

type Thing = Phaser.GameObjects.GameObject & Phaser.GameObjects.Components.Transform & Phaser.GameObjects.Components.Visible;
type Picture = Phaser.GameObjects.Image | Phaser.GameObjects.Sprite;

/** Spread this into the game's config. By itself, Phaser asks for WebGL 1. */
export function webgl2(): Phaser.Types.Core.GameConfig {
    const canvas = document.createElement("canvas");
    const context = canvas.getContext("webgl2", { alpha: false, stencil: true, antialias: false });
    if (!context) throw new DusklineError("graphics", "this browser has no WebGL 2");
    return { type: Phaser.WEBGL, canvas, context: context as unknown as CanvasRenderingContext2D };
}

function lookOf(thing: Thing): Look {
    const sprite = thing as Picture;
    const { frame } = sprite;
    const [flipX, flipY] = [sprite.flipX ? -1 : 1, sprite.flipY ? -1 : 1];
    const k = frame.source.resolution;
    // It is flipped about the middle of the whole frame, as that was before it was trimmed.
    const corner = (trimmed: number, whole: number, origin: number, flip: number) => whole / 2 + flip * (trimmed - whole / 2) - origin;
    return {
        image: frame.source.image as TexImageSource,
        frame: { x: frame.cutX, y: frame.cutY, width: frame.cutWidth, height: frame.cutHeight },
        placed: {
            a: flipX / k,
            b: 0,
            c: 0,
            d: flipY / k,
            tx: corner(frame.x, frame.realWidth, sprite.displayOriginX, flipX),
            ty: corner(frame.y, frame.realHeight, sprite.displayOriginY, flipY),
        },
        tint: colorOf(sprite.tintTopLeft, sprite.alpha),
        smooth: frame.source.scaleMode === Phaser.ScaleModes.LINEAR && sprite.scene.game.config.antialias,
    };
}

function shows(thing: Thing | null): boolean {
    return thing === null || (thing.visible && shows(thing.parentContainer));
}

/**
 * Draws a world among Phaser 4's game objects, under each camera, and advances it with the scene.
 * It emits "moment" and "event" with their names.
 */
export class DusklineLevel extends Phaser.GameObjects.Extern {
    private readonly stage: Stage<Thing>;

    /** It adds itself to the scene. */
    constructor(
        scene: Phaser.Scene,
        readonly world: World,
        options: LevelOptions = {},
    ) {
        super(scene);
        const matrixOf = (thing: Thing): Matrix => thing.getWorldTransformMatrix();
        this.stage = new Stage<Thing>(
            world,
            {
                isGone: (thing) => !thing.scene,
                placeOf: (thing) => (shows(thing) ? product(inverse(matrixOf(this)), matrixOf(thing)) : undefined),
                lookOf,
                setDrawn: (thing, isDrawn) => (thing.cameraFilter = isDrawn ? 0 : ~0),
            },
            options,
        );
        this.once(Phaser.GameObjects.Events.DESTROY, () => this.stage.release());
        scene.add.existing(this);
    }

    /** A light that follows a game object, until that is destroyed. */
    addLight(carrier: Thing, options: LightOptions = {}): Handle {
        return this.stage.addLight(carrier, options);
    }

    /** An occluder that follows one. `shape` has its keys, such as {shape: "circle", radius: 8}. */
    addShadow(carrier: Thing, shape: object): Handle {
        return this.stage.addShadow(carrier, shape);
    }

    /** Has a sprite sorted among the level's things, lit from its foot, and cast its silhouette. */
    stand(sprite: Picture, stands = true): void {
        this.stage.stand(sprite, stands);
    }

    override preUpdate(_time?: number, milliseconds = 0): void {
        const moments = this.world.advance(milliseconds / 1000);
        const { events } = this.world;
        for (const moment of moments) this.emit("moment", moment);
        for (const event of events) this.emit("event", event);
    }

    override render(renderer: Phaser.Renderer.WebGL.WebGLRenderer, context: Phaser.Renderer.WebGL.DrawingContext, toTarget: Matrix): void {
        context.beginDraw();
        const camera = context.camera!;
        const left = context.useCanvas ? camera.x : 0;
        const top = context.useCanvas ? camera.y : 0;
        const { width, height } = camera;
        const toPixels = product({ a: 1, b: 0, c: 0, d: 1, tx: -left, ty: -top }, toTarget);
        this.stage.draw(renderer.gl as WebGL2RenderingContext, toPixels, { x: left, y: context.height - top - height, width, height });
    }
}
