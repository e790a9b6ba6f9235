import { work } from './work';

// Node and Bun are given the desk's address, and a browser has loaded this file from it.
const desk = globalThis.process?.argv[2] ?? new URL('.', import.meta.url).href;

await work(desk, (probe) => new Function(`${probe}\nreturn probe.respond;`)());
