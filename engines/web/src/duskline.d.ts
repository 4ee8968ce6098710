// What Emscripten writes to dist/duskline.js.
export default function instantiate(options: {
    wasmBinary?: BufferSource;
    locateFile?: () => string;
}): Promise<unknown>;
