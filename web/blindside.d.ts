// Emscripten writes blindside.js.
export default function load(options: object): Promise<GameModule>;
