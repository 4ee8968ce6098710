import type { Native, Pointer } from "./native.js";
import { type Color, DusklineError, errorCodes, type Handle, type Point, type Value } from "./values.js";

const valueSize = 56;
const enum Type {
    Flag,
    Number,
    Text,
    Point,
    Color,
}

/** Reads and writes the C API's structs, as they lie in 32-bit WebAssembly. */
export class Memory {
    /** Has room for the result of any call. */
    readonly out: Pointer;
    private cached: DataView;
    private readonly borrowed: Pointer[] = [];

    constructor(readonly native: Native) {
        this.out = native._malloc(64);
        this.cached = new DataView(native.HEAPU8.buffer);
    }

    /** Any call may make the memory grow, which gives it a new buffer. */
    get view(): DataView {
        if (this.cached.buffer !== this.native.HEAPU8.buffer) this.cached = new DataView(this.native.HEAPU8.buffer);
        return this.cached;
    }

    /** Zeroed, and good until release(). */
    borrow(size: number): Pointer {
        const at = this.keep(this.native._malloc(size + 1));
        this.native.HEAPU8.fill(0, at, at + size);
        return at;
    }

    text(text: string): Pointer {
        if (typeof text !== "string") throw new DusklineError("bad-argument", `expected a string, found ${typeof text}`);
        return this.keep(this.native.stringToNewUTF8(text));
    }

    release(): void {
        for (const at of this.borrowed.splice(0)) this.native._free(at);
    }

    /** Ends a call: throws unless it has succeeded, and gives where its result is. */
    finish(status: number, message: () => Pointer): Pointer {
        this.release();
        const code = errorCodes[status - 1];
        if (code) throw new DusklineError(code, this.native.UTF8ToString(message()));
        return this.out;
    }

    value(value: Value): Pointer {
        const at = this.borrow(valueSize);
        let type = Type.Flag;
        if (typeof value === "boolean") {
            this.view.setUint8(at + 4, Number(value));
        } else if (typeof value === "number") {
            type = Type.Number;
            this.view.setFloat64(at + 8, value, true);
        } else if (typeof value !== "object" || value === null) {
            type = Type.Text;
            const text = this.text(value);
            this.view.setUint32(at + 16, text, true);
        } else if ("x" in value) {
            type = Type.Point;
            this.setPoint(at + 24, value);
        } else {
            type = Type.Color;
            this.setColor(at + 40, value);
        }
        this.view.setInt32(at, type, true);
        return at;
    }

    valueAt(at: Pointer): Value {
        const readers = [
            () => this.view.getUint8(at + 4) !== 0,
            () => this.numberAt(at + 8),
            () => this.textAt(at + 16),
            () => this.pointAt(at + 24),
            () => this.colorAt(at + 40),
        ];
        return readers[this.wordAt(at)]!();
    }

    setPoint(at: Pointer, { x, y }: Point): void {
        this.view.setFloat64(at, x, true);
        this.view.setFloat64(at + 8, y, true);
    }

    setColor(at: Pointer, { r, g, b, a = 1 }: Color): void {
        [r, g, b, a].forEach((channel, i) => this.view.setFloat32(at + 4 * i, channel, true));
    }

    setWords(at: Pointer, ...words: number[]): void {
        words.forEach((word, i) => this.view.setInt32(at + 4 * i, word, true));
    }

    readonly wordAt = (at: Pointer): number => this.view.getUint32(at, true);
    readonly numberAt = (at: Pointer): number => this.view.getFloat64(at, true);
    readonly handleAt = (at: Pointer): Handle => this.view.getBigUint64(at, true);
    readonly textAt = (at: Pointer): string => this.native.UTF8ToString(this.wordAt(at));
    readonly pointAt = (at: Pointer): Point => ({ x: this.numberAt(at), y: this.numberAt(at + 8) });

    colorAt(at: Pointer): Required<Color> {
        const channel = (i: number) => this.view.getFloat32(at + 4 * i, true);
        return { r: channel(0), g: channel(1), b: channel(2), a: channel(3) };
    }

    listAt<Item>(at: Pointer, itemSize: number, read: (at: Pointer) => Item): Item[] {
        return Array.from({ length: this.wordAt(at + 4) }, (_, i) => read(this.wordAt(at) + i * itemSize));
    }

    textsAt(at: Pointer): string[] {
        return this.listAt(at, 4, this.textAt);
    }

    handlesAt(at: Pointer): Handle[] {
        return this.listAt(at, 8, this.handleAt);
    }

    private keep(at: Pointer): Pointer {
        if (at === 0) throw new DusklineError("out-of-memory", "there is not enough memory");
        this.borrowed.push(at);
        return at;
    }
}
