import type { LoadOptions } from "../index.js";

/** What the duskline command writes into the page. */
export interface Content {
    /** A scene or a project, from the page's folder. */
    file: string;
    /** The project's level to start with. */
    level?: string;
    /** In a page that needs no server: each file, deflated and in base64. */
    files?: Record<string, string>;
}

const wasm = "duskline/duskline.wasm";

async function unpacked(text: string): Promise<Uint8Array<ArrayBuffer>> {
    const binary = atob(text);
    const bytes = new Uint8Array(binary.length);
    for (let i = 0; i < bytes.length; ++i) bytes[i] = binary.charCodeAt(i);
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
}

export async function sourceOf({ file, files }: Content): Promise<[URL, LoadOptions]> {
    const escaped = file.split("/").map(encodeURIComponent).join("/");
    if (!files) return [new URL(escaped, document.baseURI), { wasm }];
    const own = new Map(Object.entries(files));
    const read = (url: URL) => {
        const text = own.get(decodeURIComponent(url.pathname.slice(1)));
        return text === undefined ? undefined : unpacked(text);
    };
    return [new URL(escaped, "file:///"), { read, wasm: await unpacked(own.get(wasm) ?? "") }];
}
