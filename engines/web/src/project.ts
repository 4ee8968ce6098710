import { Files, type LoadOptions } from "./files.js";
import type { Pointer } from "./native.js";
import { DusklineError, type Point } from "./values.js";
import { World } from "./world.js";

export interface Level {
    name: string;
    /** Levels of one world lie beside each other. Empty for one that stands alone. */
    world: string;
    position: Point;
    size: Point;
}

/** The levels of a game. Those that it loads share their files and their textures. */
export class Project {
    readonly levels: readonly Level[];
    private address: Pointer;

    private constructor(private readonly files: Files) {
        const { memory } = files;
        const c = memory.native;
        this.address = c._dusklineProjectCreate();
        files.hold();
        try {
            this.check(c._dusklineProjectOpen(this.pointer, memory.text(files.path), files.source()));
            this.levels = memory.listAt(this.check(c._dusklineLevels(this.pointer, memory.out)), 40, (at) => ({
                name: memory.textAt(at),
                world: memory.textAt(at + 4),
                position: memory.pointAt(at + 8),
                size: memory.pointAt(at + 24),
            }));
        } catch (error) {
            this.dispose();
            throw error;
        }
    }

    /** Fetches only the .duskproject file itself. */
    static async open(url: string | URL, options: LoadOptions = {}): Promise<Project> {
        const files = await Files.of(url, options);
        return files.feed(() => new Project(files));
    }

    load(name: string): Promise<World> {
        const { memory } = this.files;
        const open = (world: World) =>
            this.check(memory.native._dusklineLoadLevel(this.pointer, memory.text(name), world.pointer));
        return this.files.feed(
            () => new World(this.files, open),
            (world) => world.dispose(),
        );
    }

    /** The level at a point that is given in another's own coordinates. */
    levelAt(from: string, { x, y }: Point): Level | undefined {
        const notFound = 1;
        const { memory } = this.files;
        const status = memory.native._dusklineLevelAt(this.pointer, memory.text(from), x, y, memory.out);
        const at = this.check(status === notFound ? 0 : status);
        return status === notFound ? undefined : this.levels.find((level) => level.name === memory.textAt(at));
    }

    /** Its worlds may outlive it. */
    dispose(): void {
        if (this.address === 0) return;
        this.files.memory.native._dusklineProjectDestroy(this.address);
        this.address = 0;
        this.files.letGo();
    }

    private get pointer(): Pointer {
        if (this.address === 0) throw new DusklineError("bad-argument", "the project has been disposed of");
        return this.address;
    }

    private check(status: number): Pointer {
        const { memory } = this.files;
        return memory.finish(status, () => memory.native._dusklineProjectMessage(this.pointer));
    }
}
