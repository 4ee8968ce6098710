export type { Camera } from "./camera.js";
export type { LoadOptions } from "./files.js";
export { type Level, Project } from "./project.js";
export { type Character, type DrawOptions, Renderer, type Target } from "./renderer.js";
export { type Color, DusklineError, type Handle, type Point, SCENE, type Value } from "./values.js";
export { type Lamp, type Tile, World } from "./world.js";
