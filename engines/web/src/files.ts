import { Memory } from "./memory.js";
import { type Pointer, start } from "./native.js";
import { DusklineError } from "./values.js";

export interface LoadOptions {
    /** Gives a file's bytes, or nothing if there is no such file. By default, it is fetched. */
    read?: (url: URL) => Promise<Uint8Array | undefined> | Uint8Array | undefined;
    /** Where duskline.wasm is, or its bytes. By default it lies beside the module. Only the first load's counts. */
    wasm?: string | URL | BufferSource;
}

async function fetched(url: URL): Promise<Uint8Array | undefined> {
    const response = await fetch(url);
    // A development server answers with its own page for any file that it lacks.
    if (response.status === 404 || response.headers.get("content-type")?.startsWith("text/html")) return undefined;
    if (!response.ok) throw new Error(`the server answers ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
}

/** A map beside an export's copy of an image. An export names its maps, so there is never one. */
const beyondAnExport = /-[0-9a-f]{8}_[a-z]+\.\w+$/;

let shared: { memory: Memory; reader: Pointer } | undefined;
const stores = new Map<number, Files>();
let lastId = 0;

/** The files of a scene or a project. The runtime cannot wait for one, so a load runs until it asks for no more. */
export class Files {
    private readonly id = ++lastId;
    private readonly known = new Map<string, Uint8Array | undefined>();
    private wanted = new Set<string>();
    private users = 0;

    private constructor(
        readonly memory: Memory,
        private readonly reader: Pointer,
        private readonly url: URL,
        private readonly read: NonNullable<LoadOptions["read"]>,
    ) {}

    static async of(url: string | URL, options: LoadOptions): Promise<Files> {
        const native = await start(options.wasm);
        shared ??= {
            memory: new Memory(native),
            reader: native.addFunction((id, path, file) => Number(stores.get(id)?.give(path, file) ?? false), "iiii"),
        };
        return new Files(shared.memory, shared.reader, new URL(url, document.baseURI), options.read ?? fetched);
    }

    /** Of the scene or the project. */
    get path(): string {
        return decodeURIComponent(this.url.pathname);
    }

    /** A DusklineSource that reads from here. */
    source(): Pointer {
        const at = this.memory.borrow(20);
        this.memory.setWords(at + 8, this.reader, this.id);
        return at;
    }

    hold(): void {
        ++this.users;
        stores.set(this.id, this);
    }

    letGo(): void {
        if (--this.users === 0) stores.delete(this.id);
    }

    /** Runs `work` again and again, until it has had all the files that it asks for. */
    async feed<Result>(work: () => Result, discard?: (result: Result) => void): Promise<Result> {
        for (;;) {
            const wanted = (this.wanted = new Set<string>());
            try {
                const result = work();
                if (wanted.size === 0 || !discard) return result;
                // What it has done without may be there after all, as a normal map often is.
                const found = await this.fetchAll(wanted).catch((error: unknown) => {
                    discard(result);
                    wanted.clear();
                    throw error;
                });
                if (!found) return result;
                discard(result);
            } catch (error) {
                if (!(await this.fetchAll(wanted))) throw error;
            }
        }
    }

    /** Says whether any was there. */
    private async fetchAll(paths: Set<string>): Promise<boolean> {
        const found = await Promise.all(
            [...paths].map(async (path) => {
                const url = new URL(this.url);
                url.pathname = path.split("/").map(encodeURIComponent).join("/");
                try {
                    this.known.set(path, await this.read(url));
                } catch (error) {
                    throw new DusklineError("bad-file", `${url.href}: ${(error as Error).message}`);
                }
                return this.known.get(path) !== undefined;
            }),
        );
        return found.includes(true);
    }

    private give(name: Pointer, file: Pointer): boolean {
        const { native } = this.memory;
        const path = native.UTF8ToString(name);
        const bytes = this.known.get(path);
        if (!this.known.has(path) && !beyondAnExport.test(path)) this.wanted.add(path);
        const at = bytes ? native._malloc(bytes.length + 1) : 0;
        if (!bytes || at === 0) return false;
        native.HEAPU8.set(bytes, at);
        const status = native._dusklineFileAppend(file, at, bytes.length);
        native._free(at);
        return status === 0;
    }
}
