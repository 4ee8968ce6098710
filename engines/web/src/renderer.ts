import type { Camera } from "./camera.js";
import type { Memory } from "./memory.js";
import type { Native, Pointer } from "./native.js";
import { type Color, DusklineError, type Handle, type Point, SCENE } from "./values.js";
import type { World } from "./world.js";

/** A rectangle of the framebuffer that is bound, as gl.viewport takes it. */
export interface Target {
    x?: number;
    y?: number;
    width: number;
    height: number;
    /** For a texture that an engine keeps upside down. */
    topRowFirst?: boolean;
}

export interface DrawOptions {
    /** By default, the whole of the canvas. */
    target?: Target;
    /** How finely light is worked out. The art is always sharp. */
    quality?: "low" | "medium" | "high";
    unlit?: boolean;
    /** In a world: also draws the near parts of the levels round this one. */
    neighbours?: boolean;
}

/** A sprite of the game's own, which is sorted among the level's things, is lit, and casts its shadow. */
export interface Character {
    /** It is read once. After a change of its pixels, call forgetImage(). */
    image: TexImageSource;
    normalMap?: TexImageSource;
    frame: { x: number; y: number; width: number; height: number };
    /** The scene point that it stands on. */
    foot: Point;
    /** What lies on the foot, as a share of the frame. By default, the middle of its bottom. */
    pivot?: Point;
    /** A negative one flips it. */
    scale?: Point;
    /** In degrees, about the foot. */
    rotation?: number;
    tint?: Color;
    smooth?: boolean;
}

/**
 * Draws worlds in a WebGL 2 context. It keeps the framebuffer, the viewport, and the scissor and
 * stencil tests as they were. All other state is the host's to set again.
 * While the context is lost it draws nothing, and it goes on by itself once that is restored.
 */
export class Renderer {
    private bound?: { memory: Memory; pointer: Pointer; context: number; framebuffer: number };
    private characters: readonly Character[] = [];
    private characterLayer = SCENE;
    private readonly textures = new Map<TexImageSource, number>();

    constructor(readonly gl: WebGL2RenderingContext) {
        if (typeof WebGL2RenderingContext === "undefined" || !(gl instanceof WebGL2RenderingContext))
            throw new DusklineError("graphics", "Duskline needs a WebGL 2 context");
        gl.canvas.addEventListener("webglcontextlost", this.onLost);
    }

    /** For all that is drawn from now on. They belong to `layer` or, with none, to the frontmost that is lit. */
    setCharacters(characters: readonly Character[], layer = SCENE): void {
        this.characters = characters;
        this.characterLayer = layer;
    }

    /** Frees what has been read of a character's image. */
    forgetImage(image: TexImageSource): void {
        const name = this.textures.get(image);
        if (name === undefined || !this.bound) return;
        const { native } = this.bound.memory;
        native._dusklineForgetTexture(this.bound.pointer, name);
        this.gl.deleteTexture(native.GL.textures[name] ?? null);
        native.GL.textures[name] = null;
        this.textures.delete(image);
    }

    /** Blends the world, premultiplied, over what the target holds. */
    draw(world: World, camera: Camera, options: DrawOptions = {}): void {
        this.run(world, camera, options, (c, self, shot) => c._dusklineDraw(self, world.pointer, shot));
    }

    /** Draws some layers, in the light of all. */
    drawLayers(world: World, layers: { from?: Handle; before?: Handle }, camera: Camera, options: DrawOptions = {}): void {
        this.run(world, camera, options, (c, self, shot) =>
            c._dusklineDrawLayers(self, world.pointer, layers.from ?? SCENE, layers.before ?? SCENE, shot),
        );
    }

    /** Lights what the target holds, and draws none of the world's own art. */
    drawLightOver(world: World, camera: Camera, options: DrawOptions = {}): void {
        this.run(world, camera, options, (c, self, shot) => c._dusklineDrawLightOver(self, world.pointer, shot, SCENE));
    }

    /** For a loading screen: builds the shaders that the day needs. It draws nothing. */
    prepare(world: World, camera: Camera, options: DrawOptions = {}): void {
        this.run(world, camera, options, (c, self, shot) => c._dusklinePrepare(self, world.pointer, shot));
    }

    /** The custom effects that do not compile. Their sprites are drawn without them. */
    effectErrors(world: World): string[] {
        const { memory } = world;
        const ran = this.run(world, { centre: { x: 0, y: 0 } }, {}, (c, self) =>
            c._dusklineEffectErrors(self, world.pointer, memory.out),
        );
        return ran ? memory.textsAt(memory.out) : [];
    }

    dispose(): void {
        this.gl.canvas.removeEventListener("webglcontextlost", this.onLost);
        this.unbind();
    }

    // Without preventDefault(), a context is never restored.
    private readonly onLost = (event: Event) => {
        event.preventDefault();
        this.unbind();
    };

    private unbind(): void {
        if (!this.bound) return;
        const { memory, pointer, context } = this.bound;
        memory.native.GL.makeContextCurrent(context);
        for (const image of this.textures.keys()) this.forgetImage(image);
        memory.native._dusklineRendererDestroy(pointer);
        memory.native.GL.contexts[context] = null;
        this.bound = undefined;
    }

    private bind(memory: Memory) {
        const c = memory.native;
        for (const name of ["EXT_color_buffer_float", "EXT_color_buffer_half_float"]) this.gl.getExtension(name);
        const pointer = c._dusklineRendererCreate(c._dusklineWebGlLoader());
        c._dusklineRestoreState(pointer, false);
        const context = c.GL.registerContext(this.gl, { majorVersion: 2, enableExtensionsByDefault: false });
        return { memory, pointer, context, framebuffer: c.GL.getNewId(c.GL.framebuffers) };
    }

    /** False while the context is lost. */
    private run(world: World, camera: Camera, options: DrawOptions, call: (c: Native, self: Pointer, shot: Pointer) => number) {
        const { gl } = this;
        if (gl.isContextLost()) return false;
        const { memory, pointer, context, framebuffer } = (this.bound ??= this.bind(world.memory));
        const c = memory.native;
        const hosts = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING) as WebGLFramebuffer | null;
        const viewport = gl.getParameter(gl.VIEWPORT) as [number, number, number, number];
        const tests = [gl.SCISSOR_TEST, gl.STENCIL_TEST].filter((test) => gl.isEnabled(test));
        c.GL.makeContextCurrent(context);
        c.GL.framebuffers[framebuffer] = hosts;
        gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);
        gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
        const check = (status: number) => memory.finish(status, () => c._dusklineRendererMessage(pointer));
        try {
            check(c._dusklineSetCharacters(pointer, this.writeCharacters(memory), this.characters.length, this.characterLayer));
            c._dusklineShowNeighbours(pointer, options.neighbours ?? false);
            c._dusklineSetRotation(pointer, camera.rotation ?? 0);
            c._dusklineSetStretch(pointer, camera.stretch ?? 1);
            c._dusklineSetTopRowFirst(pointer, options.target?.topRowFirst ?? false);
            check(call(c, pointer, this.writeShot(memory, camera, options, hosts ? framebuffer : 0)));
        } catch (error) {
            if (!gl.isContextLost()) throw error;
            return false;
        } finally {
            c.GL.framebuffers[framebuffer] = null;
            gl.bindFramebuffer(gl.FRAMEBUFFER, hosts);
            gl.viewport(...viewport);
            for (const test of tests) gl.enable(test);
        }
        return true;
    }

    private writeShot(memory: Memory, camera: Camera, options: DrawOptions, framebuffer: number): Pointer {
        const target = options.target ?? { width: this.gl.drawingBufferWidth, height: this.gl.drawingBufferHeight };
        const quality = ["medium", "low", "high"].indexOf(options.quality ?? "medium");
        const at = memory.borrow(56);
        memory.setPoint(at, camera.centre);
        memory.view.setFloat64(at + 16, camera.zoom ?? 1, true);
        memory.setWords(at + 24, target.width, target.height, framebuffer, target.x ?? 0, target.y ?? 0, quality);
        memory.view.setUint8(at + 49, Number(options.unlit ?? false));
        return at;
    }

    private writeCharacters(memory: Memory): Pointer {
        const size = 120;
        const first = memory.borrow(size * this.characters.length);
        this.characters.forEach((each, i) => {
            const at = first + size * i;
            const normalMap = each.normalMap ? this.nameOf(each.normalMap, memory.native, false) : 0;
            memory.setWords(at, this.nameOf(each.image, memory.native, true), normalMap);
            memory.view.setUint8(at + 12, 1);
            memory.view.setUint8(at + 15, Number(each.smooth ?? false));
            memory.setPoint(at + 16, each.frame);
            memory.setPoint(at + 32, { x: each.frame.width, y: each.frame.height });
            memory.setPoint(at + 48, each.foot);
            memory.setPoint(at + 64, each.pivot ?? { x: 0.5, y: 1 });
            memory.setPoint(at + 80, each.scale ?? { x: 1, y: 1 });
            memory.view.setFloat64(at + 96, each.rotation ?? 0, true);
            memory.setColor(at + 104, each.tint ?? { r: 1, g: 1, b: 1 });
        });
        return first;
    }

    // Colours are asked for premultiplied, since an ImageBitmap is that already and cannot be told otherwise.
    private nameOf(image: TexImageSource, { GL }: Native, isColor: boolean): number {
        let name = this.textures.get(image);
        if (name !== undefined) return name;
        const { gl } = this;
        const texture = gl.createTexture();
        gl.bindTexture(gl.TEXTURE_2D, texture);
        gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, isColor);
        gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, image);
        gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
        GL.textures[(name = GL.getNewId(GL.textures))] = texture;
        this.textures.set(image, name);
        return name;
    }
}
