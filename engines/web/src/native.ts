// The C API of duskline_c.h. The build links just the functions that are named here.
import instantiate from "./duskline.js";

export type Pointer = number;
type Status = number;
type Flag = boolean | number;
type OnWorld<Arguments extends unknown[]> = (world: Pointer, ...rest: Arguments) => Status;
type OnRenderer<Arguments extends unknown[]> = (renderer: Pointer, ...rest: Arguments) => Status;

export interface Native {
    HEAPU8: Uint8Array;
    GL: {
        registerContext(gl: WebGL2RenderingContext, attributes: object): number;
        makeContextCurrent(context: number): void;
        contexts: (object | null)[];
        getNewId(table: unknown[]): number;
        framebuffers: (WebGLFramebuffer | null)[];
        textures: (WebGLTexture | null)[];
    };
    addFunction(body: (...numbers: number[]) => number, signature: string): Pointer;
    UTF8ToString(text: Pointer): string;
    stringToNewUTF8(text: string): Pointer;
    _malloc(size: number): Pointer;
    _free(memory: Pointer): void;
    _dusklineWebGlLoader(): Pointer;

    _dusklineWorldCreate(): Pointer;
    _dusklineWorldDestroy(world: Pointer): void;
    _dusklineWorldMessage(world: Pointer): Pointer;
    _dusklineFileAppend(file: Pointer, bytes: Pointer, size: number): Status;
    _dusklineLoad: OnWorld<[path: Pointer, source: Pointer]>;
    _dusklineWarnings: OnWorld<[out: Pointer]>;
    _dusklineClock: OnWorld<[out: Pointer]>;
    _dusklineSetHour: OnWorld<[hour: number]>;
    _dusklineSetTime: OnWorld<[seconds: number]>;
    _dusklineSetDayLength: OnWorld<[seconds: number]>;
    _dusklineDayLength: OnWorld<[out: Pointer]>;
    _dusklineSetPaused: OnWorld<[paused: Flag]>;
    _dusklineMoment: OnWorld<[name: Pointer, out: Pointer]>;
    _dusklineAdvance: OnWorld<[seconds: number, out: Pointer]>;
    _dusklineSkipHours: OnWorld<[hours: number, out: Pointer]>;
    _dusklineContinueFrom: OnWorld<[previous: Pointer]>;
    _dusklineStates: OnWorld<[out: Pointer]>;
    _dusklineCues: OnWorld<[out: Pointer]>;
    _dusklineSetState: OnWorld<[name: Pointer, weight: number, seconds: number]>;
    _dusklineState: OnWorld<[name: Pointer, out: Pointer]>;
    _dusklinePlayCue: OnWorld<[name: Pointer]>;
    _dusklineEvents: OnWorld<[out: Pointer]>;
    _dusklineSetFlashing: OnWorld<[share: number]>;
    _dusklineFind: OnWorld<[name: Pointer, out: Pointer]>;
    _dusklineFindLayer: OnWorld<[name: Pointer, out: Pointer]>;
    _dusklineLayers: OnWorld<[out: Pointer]>;
    _dusklineObjects: OnWorld<[type: Pointer, out: Pointer]>;
    _dusklineTagged: OnWorld<[tag: Pointer, out: Pointer]>;
    _dusklineHas: OnWorld<[handle: bigint]>;
    _dusklineGet: OnWorld<[handle: bigint, key: Pointer, out: Pointer]>;
    _dusklineCustom: OnWorld<[handle: bigint, name: Pointer, out: Pointer]>;
    _dusklineSet: OnWorld<[handle: bigint, key: Pointer, value: Pointer]>;
    _dusklineSetCustom: OnWorld<[handle: bigint, name: Pointer, value: Pointer]>;
    _dusklineSetTag: OnWorld<[handle: bigint, tag: Pointer, has: Flag]>;
    _dusklineReset: OnWorld<[handle: bigint, key: Pointer]>;
    _dusklinePosition: OnWorld<[handle: bigint, out: Pointer]>;
    _dusklineSetPosition: OnWorld<[handle: bigint, x: number, y: number]>;
    _dusklineAddLight: OnWorld<[x: number, y: number, preset: Pointer, layer: bigint, out: Pointer]>;
    _dusklineAdd: OnWorld<[json: Pointer, layer: bigint, out: Pointer]>;
    _dusklineAddCopy: OnWorld<[original: bigint, x: number, y: number, out: Pointer]>;
    _dusklineAddVortex: OnWorld<[sprite: bigint, out: Pointer]>;
    _dusklineRemove: OnWorld<[handle: bigint]>;
    _dusklineLightAt: OnWorld<[x: number, y: number, layer: bigint, out: Pointer]>;
    _dusklineBrightnessAtEach: OnWorld<[points: Pointer, count: number, layer: bigint, out: Pointer]>;
    _dusklineSave: OnWorld<[out: Pointer]>;
    _dusklineRestore: OnWorld<[saved: Pointer, out: Pointer]>;
    _dusklinePlay: OnWorld<[sprite: bigint, animation: Pointer, once: Flag]>;
    _dusklineEndedAnimations: OnWorld<[out: Pointer]>;
    _dusklineLampsNear: OnWorld<[x: number, y: number, distance: number, out: Pointer]>;
    _dusklinePutOut: OnWorld<[lamp: Pointer, isOut: Flag]>;
    _dusklineTileAt: OnWorld<[layer: bigint, x: number, y: number, out: Pointer]>;
    _dusklineSetTile: OnWorld<[layer: bigint, x: number, y: number, sheet: Pointer, tile: number]>;

    _dusklineProjectCreate(): Pointer;
    _dusklineProjectDestroy(project: Pointer): void;
    _dusklineProjectMessage(project: Pointer): Pointer;
    _dusklineProjectOpen(project: Pointer, path: Pointer, source: Pointer): Status;
    _dusklineLevels(project: Pointer, out: Pointer): Status;
    _dusklineLevelAt(project: Pointer, from: Pointer, x: number, y: number, out: Pointer): Status;
    _dusklineLoadLevel(project: Pointer, name: Pointer, world: Pointer): Status;

    _dusklineRendererCreate(loader: Pointer): Pointer;
    _dusklineRendererDestroy(renderer: Pointer): void;
    _dusklineRendererMessage(renderer: Pointer): Pointer;
    _dusklineForgetContext(renderer: Pointer): void;
    _dusklineRestoreState(renderer: Pointer, restores: Flag): void;
    _dusklineShowNeighbours(renderer: Pointer, shown: Flag): void;
    _dusklineSetRotation(renderer: Pointer, degrees: number): void;
    _dusklineSetStretch(renderer: Pointer, stretch: number): void;
    _dusklineSetTopRowFirst(renderer: Pointer, topRowFirst: Flag): void;
    _dusklineSetCharacters: OnRenderer<[characters: Pointer, count: number, layer: bigint]>;
    _dusklineForgetTexture: OnRenderer<[name: number]>;
    _dusklinePrepare: OnRenderer<[world: Pointer, shot: Pointer]>;
    _dusklineDraw: OnRenderer<[world: Pointer, shot: Pointer]>;
    _dusklineDrawLayers: OnRenderer<[world: Pointer, from: bigint, before: bigint, shot: Pointer]>;
    _dusklineDrawLightOver: OnRenderer<[world: Pointer, shot: Pointer, layer: bigint]>;
    _dusklineEffectErrors: OnRenderer<[world: Pointer, out: Pointer]>;
}

let started: Promise<Native> | undefined;

/** A page has one instance. After a failure, the next call tries again. */
export function start(wasm?: string | URL | BufferSource): Promise<Native> {
    const options =
        typeof wasm === "string" || wasm instanceof URL
            ? { locateFile: () => String(wasm) }
            : wasm
              ? { wasmBinary: wasm, locateFile: () => "" }
              : {};
    started ??= instantiate(options).catch((error: unknown) => {
        started = undefined;
        throw error;
    }) as Promise<Native>;
    return started;
}
