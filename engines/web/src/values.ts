/** In scene units, which are the art's pixels: x right, y down. */
export interface Point {
    x: number;
    y: number;
}

/** sRGB, not premultiplied, from 0 to 1. */
export interface Color {
    r: number;
    g: number;
    b: number;
    a?: number;
}

/** A colour may also be given as "#RRGGBB", and a list or keys as JSON text. */
export type Value = boolean | number | string | Point | Color;

/** Names a layer, an object or an effect of one world. It has more bits than a number holds. */
export type Handle = bigint;

/** The handle of the scene itself, for keys such as "sky.night". */
export const SCENE: Handle = 0n;

export const errorCodes = ["not-found", "stale-handle", "bad-argument", "bad-file", "graphics", "out-of-memory"] as const;

/** A call that throws one has changed nothing. */
export class DusklineError extends Error {
    override readonly name = "DusklineError";

    constructor(
        readonly code: (typeof errorCodes)[number],
        message: string,
    ) {
        super(message);
    }
}
