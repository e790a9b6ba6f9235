import { createRequire } from 'node:module';
import { work } from './work';

/** The little that is used of quickjs-emscripten, whose own types are not installed with the workspace. */
interface Context {
  evalCode(code: string): unknown;
  unwrapResult(result: unknown): { consume<T>(read: (handle: unknown) => T): T };
  dump(handle: unknown): string;
}

const { getQuickJS } = createRequire(new URL('../runtimes/', import.meta.url))('quickjs-emscripten');
const context: Context = (await getQuickJS()).newContext();

function evaluate(code: string): string {
  return context.unwrapResult(context.evalCode(code)).consume((handle) => context.dump(handle));
}

await work(process.argv[2], (probe) => {
  evaluate(probe);
  return (request) => evaluate(`probe.respond(${JSON.stringify(request)})`);
});
