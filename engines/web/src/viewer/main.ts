// The page of `duskline share`, and of `export --for web`.
import { Project, Renderer, World } from "../index.js";
import { type Content, sourceOf } from "./content.js";
import { Controls, element } from "./controls.js";
import { texts } from "./texts.js";
import { View } from "./view.js";

const canvas = element<HTMLCanvasElement>("canvas");
const asked = new URLSearchParams(location.hash.slice(1));

function showStill(why: string): void {
    document.body.classList.remove("bare");
    element("#notice").textContent = why;
    element("#still").hidden = false;
    canvas.hidden = element("footer").hidden = true;
    document.body.dataset.state = "still";
}

function showLive(): void {
    element("#notice").textContent = "";
    element("#still").hidden = true;
    document.body.dataset.state = "live";
}

const fail = (error: unknown) => showStill(texts.failed + (error as Error).message);

/** Only the picture, still, at scale 1. */
function showBare(renderer: Renderer, world: World): void {
    const { x, y } = world.size;
    [canvas.width, canvas.height] = [Math.ceil(x), Math.ceil(y)];
    canvas.style.cssText = `width: ${canvas.width}px; height: ${canvas.height}px; image-rendering: pixelated`;
    canvas.tabIndex = -1;
    const draw = () => renderer.draw(world, { centre: { x: canvas.width / 2, y: canvas.height / 2 } });
    canvas.addEventListener("webglcontextrestored", draw);
    draw();
    showLive();
}

function listLevels(project: Project, first: string, show: (world: World) => void): void {
    const list = element<HTMLSelectElement>("#levels");
    list.ariaLabel = texts.level;
    list.hidden = false;
    list.append(...project.levels.map(({ name }) => new Option(name, name, false, name === first)));
    list.onchange = () => {
        const name = list.value;
        project.load(name).then(
            (world) => (list.value === name ? show(world) : world.dispose()),
            (error: Error) => (element("#notice").textContent = error.message),
        );
    };
}

function play(renderer: Renderer, first: World): (next: World) => void {
    const { gl } = renderer;
    let world = first;
    const view = new View(canvas);
    const controls = new Controls(world);
    const show = () => {
        controls.show(world);
        view.show(world);
        showLive();
    };
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) world.setFlashing(0);
    element("h1").textContent = document.title;
    element("#fit").textContent = texts.fit;
    element("#fit").onclick = () => view.fit();
    canvas.ariaLabel = texts.view;
    canvas.addEventListener("webglcontextlost", () => (element("#notice").textContent = texts.lost));
    canvas.addEventListener("webglcontextrestored", showLive);
    document.onkeydown = (event) => {
        if (event.ctrlKey || event.metaKey || event.altKey || (event.target !== canvas && event.target !== document.body)) return;
        if (event.key === " ") controls.togglePlay();
        if (event.key === " " || view.press(event.key)) event.preventDefault();
    };

    let last: number | undefined;
    const frame = (now: number) => {
        world.advance(Math.min(now - (last ?? now), 250) / 1000);
        last = now;
        const camera = view.camera();
        controls.update(view.pointerInScene);
        // Only the level's own rectangle, so that its background and its rain end where it does.
        const [x, y, right, top] = view.covered(camera);
        const [across, up] = [(x + right - canvas.width) / 2, (y + top - canvas.height) / 2];
        const centre = { x: camera.centre.x + across / camera.zoom!, y: camera.centre.y - up / camera.zoom! };
        try {
            gl.clear(gl.COLOR_BUFFER_BIT);
            renderer.draw(world, { ...camera, centre }, { target: { x, y, width: right - x, height: top - y } });
            requestAnimationFrame(frame);
        } catch (error) {
            fail(error);
        }
    };
    show();
    requestAnimationFrame(frame);
    return (next) => {
        next.continueFrom(world);
        world.dispose();
        world = next;
        show();
    };
}

async function main(): Promise<void> {
    const content = JSON.parse(element("#content").textContent ?? "") as Content;
    document.body.classList.toggle("bare", asked.has("bare"));
    const gl = canvas.getContext("webgl2", { antialias: false, depth: false, preserveDrawingBuffer: asked.has("bare") });
    if (!gl) return showStill(texts.noWebGl);

    const [url, options] = await sourceOf(content);
    const project = content.level === undefined ? undefined : await Project.open(url, options);
    const level = project?.levels.find(({ name }) => name === asked.get("level"))?.name ?? content.level ?? "";
    const world = await (project ? project.load(level) : World.load(url, options));
    const hour = asked.get("hour") ?? "";
    const [hours = NaN, minutes = 0] = hour.split(":").map(Number);
    world.hour = world.moment(hour) ?? (hour && Number.isFinite(hours + minutes) ? hours + minutes / 60 : world.hour);
    for (const state of asked.getAll("state")) if (world.states.includes(state)) world.setState(state, 1, 0);

    canvas.hidden = false;
    const renderer = new Renderer(gl);
    if (asked.has("bare")) return showBare(renderer, world);
    const show = play(renderer, world);
    if (project) listLevels(project, level, show);
}

onhashchange = () => location.reload();
main().catch(fail);
