import { execa, type Options } from 'execa';

/** The environment without what the package manager that runs this script added, as in a user's own terminal. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(node_path|npm_(?!config_(registry|cache|userconfig|globalconfig|(https_)?proxy|@|\/\/)))/i.test(
        name,
      ),
  ),
);

/** Options for a command in a folder. A failure's message has the command and all that it printed. */
export const inFolder = (cwd: string) =>
  ({ cwd, env, extendEnv: false, stdin: 'ignore', timeout: 600_000 }) as const satisfies Options;

export const run = async (folder: string, command: string, ...args: string[]): Promise<string> =>
  (await execa(command, args, inFolder(folder))).stdout;

/** Runs one named check, and says how it went. A failure sets the exit code and lets the other checks go on. */
export async function check(name: string, body: () => unknown): Promise<boolean> {
  const start = performance.now();
  try {
    await body();
    console.log(`ok    ${name} (${((performance.now() - start) / 1000).toFixed(1)} s)`);
    return true;
  } catch (error) {
    console.log(`FAIL  ${name}\n${(error as Error).message.replace(/^/gm, '      ')}`);
    process.exitCode = 1;
    return false;
  }
}
