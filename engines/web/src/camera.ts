import type { Point } from "./values.js";

export interface Camera {
    /** The scene point in the middle of the target. */
    centre: Point;
    /** The target's pixels for each scene unit. */
    zoom?: number;
    /** In degrees clockwise. The picture turns the other way. */
    rotation?: number;
    /** The picture is drawn so many times as tall. */
    stretch?: number;
}

/** Takes (x, y) to (a x + c y + tx, b x + d y + ty). */
export interface Matrix {
    a: number;
    b: number;
    c: number;
    d: number;
    tx: number;
    ty: number;
}

/** The point that `m` takes to `point`. */
export function unmap(m: Matrix, point: Point): Point {
    const [x, y] = [point.x - m.tx, point.y - m.ty];
    const area = m.a * m.d - m.b * m.c;
    return { x: (m.d * x - m.c * y) / area, y: (m.a * y - m.b * x) / area };
}

/** The camera under which `toPixels` takes the scene to a target, from its top left. Nothing if it shows nothing. */
export function cameraOf(toPixels: Matrix, width: number, height: number): Camera | undefined {
    const { a, b, c, d } = toPixels;
    const [across, down] = [Math.hypot(a, c), Math.hypot(b, d)];
    if (!(across * down > 1e-12)) return undefined;
    // Engines keep their matrices in floats. What is less than a pixel is not worth a second filtering.
    const tidy = (value: number, step: number, error: number) => {
        const round = Math.round(value / step) * step;
        return Math.abs(value - round) < error ? round : value;
    };
    const reach = Math.hypot(width, height) / 2;
    const centre = unmap(toPixels, { x: width / 2, y: height / 2 });
    return {
        centre: { x: tidy(centre.x, 1 / 64, 1e-3), y: tidy(centre.y, 1 / 64, 1e-3) },
        zoom: tidy(across, 1 / 64, 1e-6),
        rotation: tidy((Math.atan2(c, a) * 180) / Math.PI, 90, 15 / reach),
        stretch: tidy(down / across, 1, 0.5 / reach),
    };
}
