import { type Camera, type Point, SCENE, type World } from "../index.js";

/** A camera that the mouse, fingers and keys move. It counts in CSS pixels. */
export class View {
    /** Where the pointer is, or the last finger was. */
    private pointer?: Point;
    private centre: Point = { x: 0, y: 0 };
    private zoom = 1;
    private isFitted = true;
    private min: Point = { x: 0, y: 0 };
    private max: Point = { x: 1, y: 1 };
    private readonly held = new Map<number, Point>();

    constructor(private readonly canvas: HTMLCanvasElement) {
        canvas.onpointerdown = (event) => {
            canvas.setPointerCapture(event.pointerId);
            this.held.set(event.pointerId, (this.pointer = this.placeOf(event)));
        };
        canvas.onpointermove = (event) => this.move(event);
        canvas.onpointerup = canvas.onpointercancel = (event) => this.held.delete(event.pointerId);
        canvas.onpointerleave = (event) => {
            if (event.pointerType === "mouse") this.pointer = undefined;
        };
        canvas.addEventListener("wheel", (event) => this.scroll(event), { passive: false });
        canvas.ondblclick = (event) => this.zoomAt(this.placeOf(event), 2);
    }

    show(world: World): void {
        this.min = world.get(SCENE, "top_left") as Point;
        this.max = world.size;
        this.fit();
    }

    fit(): void {
        this.isFitted = true;
    }

    /** False for a key that means nothing to it. */
    press(key: string): boolean {
        const step = 48;
        const pan = new Map([["ArrowLeft", [step, 0]], ["ArrowRight", [-step, 0]], ["ArrowUp", [0, step]], ["ArrowDown", [0, -step]]]).get(key);
        if (pan) this.pan(pan[0]!, pan[1]!);
        else if (key === "+" || key === "=" || key === "-") this.zoomAt({ x: 0, y: 0 }, key === "-" ? 0.8 : 1.25);
        else if (key === "0") this.fit();
        else return false;
        return true;
    }

    get pointerInScene(): Point | undefined {
        return this.pointer && this.toScene(this.pointer);
    }

    /** Also gives the canvas a pixel for each of the screen's, or for each two where they are very small. */
    camera(): Camera {
        const { canvas } = this;
        const ratio = Math.min(devicePixelRatio, 2);
        const [width, height] = [Math.round(canvas.clientWidth * ratio), Math.round(canvas.clientHeight * ratio)];
        if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
        if (this.isFitted) {
            this.zoom = this.fittingZoom();
            this.centre = { x: (this.min.x + this.max.x) / 2, y: (this.min.y + this.max.y) / 2 };
        }
        return { centre: this.centre, zoom: this.zoom * ratio };
    }

    /** The canvas's pixels that the level covers, as left, bottom, right and top. */
    covered({ centre, zoom = 1 }: Camera): [number, number, number, number] {
        const { width, height } = this.canvas;
        const x = (at: number) => Math.round(Math.min(Math.max(width / 2 + (at - centre.x) * zoom, 0), width));
        const y = (at: number) => Math.round(Math.min(Math.max(height / 2 - (at - centre.y) * zoom, 0), height));
        return [x(this.min.x), y(this.max.y), x(this.max.x), y(this.min.y)];
    }

    private fittingZoom(): number {
        const { clientWidth, clientHeight } = this.canvas;
        return Math.max(Math.min(clientWidth / (this.max.x - this.min.x), clientHeight / (this.max.y - this.min.y)), 1e-4);
    }

    /** From the middle of the canvas. */
    private placeOf(event: MouseEvent): Point {
        const box = this.canvas.getBoundingClientRect();
        return { x: event.clientX - box.left - box.width / 2, y: event.clientY - box.top - box.height / 2 };
    }

    private toScene({ x, y }: Point): Point {
        return { x: this.centre.x + x / this.zoom, y: this.centre.y + y / this.zoom };
    }

    private pan(x: number, y: number): void {
        const moved = this.toScene({ x: -x, y: -y });
        this.centre = {
            x: Math.min(Math.max(moved.x, this.min.x), this.max.x),
            y: Math.min(Math.max(moved.y, this.min.y), this.max.y),
        };
        this.isFitted = false;
    }

    private zoomAt(place: Point, factor: number): void {
        const fixed = this.toScene(place);
        this.zoom = Math.min(Math.max(this.zoom * factor, this.fittingZoom()), Math.max(8, this.fittingZoom()));
        this.centre = fixed;
        this.pan(place.x, place.y);
    }

    private scroll(event: WheelEvent): void {
        event.preventDefault();
        const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
        // A trackpad's pinch comes as small steps with Ctrl.
        this.zoomAt(this.placeOf(event), Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)));
    }

    private move(event: PointerEvent): void {
        const now = (this.pointer = this.placeOf(event));
        const before = this.held.get(event.pointerId);
        if (!before) return;
        this.held.set(event.pointerId, now);
        this.pan((now.x - before.x) / this.held.size, (now.y - before.y) / this.held.size);
        const other = [...this.held.values()].find((place) => place !== now);
        if (!other) return;
        const gap = (place: Point) => Math.max(Math.hypot(place.x - other.x, place.y - other.y), 1);
        this.zoomAt({ x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 }, gap(now) / gap(before));
    }
}
