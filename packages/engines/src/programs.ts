import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** How to start an engine. */
export interface Program {
  file: string;
  /** `scratch` is an empty folder, which is removed afterwards. */
  args(desk: string, scratch: string): string[];
  /** What to do if it is missing. */
  cure: string;
  /** Default: what `file --version` prints. */
  version?(): string;
  /** Processes that share its tasks. Default 1. */
  processes?: number;
}

const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const installed = (path: string): string => beside(`../runtimes/node_modules/${path}`);
const FROM_NPM = 'run `pnpm engines`, which installs it';

function runtime(file: string, cure: string): Program {
  return { file, args: (desk) => [beside('client.js'), desk], cure };
}

function node(major: number): Program {
  const variable = `FOI_NODE${major}`;
  return runtime(
    process.env[variable] ?? `node${major}`,
    `install Node ${major}, and name its program in ${variable}`,
  );
}

// Each browser is kept from looking up any host, so that it talks to the desk alone.
const CHROMIUM_FLAGS = [
  ...['--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-dev-shm-usage'],
  ...['--disable-background-networking', '--disable-component-update', '--disable-sync', '--no-proxy-server'],
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  // Chromium refuses to start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];
const FIREFOX_PREFERENCES = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.max_script_run_time': 0,
};

/** The first is the one that the others are compared with. */
export const PROGRAMS: Record<string, Program> = {
  node20: node(20),
  node24: node(24),
  bun: runtime(installed('bun/bin/bun.exe'), FROM_NPM),
  quickjs: {
    // Node 24 runs the WebAssembly that QuickJS is compiled to.
    file: node(24).file,
    args: (desk) => [beside('quickjs.js'), desk],
    cure: FROM_NPM,
    version: () =>
      `quickjs-emscripten ${JSON.parse(readFileSync(installed('quickjs-emscripten/package.json'), 'utf8')).version}`,
    // It has no compiler, and takes longer than all the others together.
    processes: 2,
  },
  chromium: {
    file: process.env.FOI_CHROMIUM ?? 'chromium',
    args: (desk, scratch) => [...CHROMIUM_FLAGS, `--user-data-dir=${scratch}`, desk],
    cure: 'install chromium, or name its program in FOI_CHROMIUM',
  },
  firefox: {
    file: process.env.FOI_FIREFOX ?? 'firefox-esr',
    args(desk, scratch) {
      const lines = Object.entries(FIREFOX_PREFERENCES).map(
        ([key, value]) => `user_pref("${key}", ${value});\n`,
      );
      writeFileSync(join(scratch, 'user.js'), lines.join(''));
      return ['--headless', '--no-remote', '--profile', scratch, desk];
    },
    cure: 'install firefox-esr, or name its program in FOI_FIREFOX',
  },
};

/** Throws if the engine is missing. */
export function versionOf(name: string, { file, version, cure }: Program): string {
  try {
    return version?.() ?? execFileSync(file, ['--version'], { encoding: 'utf8', stdio: 'pipe' }).trim();
  } catch (error) {
    throw new Error(`${name} is missing (${(error as Error).message}); ${cure}`, { cause: error });
  }
}
