// A desktop of the tests' own, with Orca on it. It shares no display, bus, settings or sound with the user's.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect } from '@playwright/test';

const SETTINGS = {
  '.config/speech-dispatcher/speechd.conf': `
AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
`,
  '.libao': 'default_driver=null\n',
  '.local/share/orca/orca-customizations.py': `
import orca.debug, orca.settings
# Otherwise the last things said stay in the log's buffer.
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.enableKeyEcho = False
orca.settings.sayAllOnLoad = False
`,
};

export class Desktop {
  home = mkdtempSync(join(tmpdir(), 'kavics-orca-'));
  env = { PATH: process.env.PATH, HOME: this.home, XDG_RUNTIME_DIR: this.home, LANG: 'C.UTF-8' };
  programs = [];

  launch(command, ...options) {
    const program = spawn(command, options, { env: this.env, stdio: ['ignore', 'pipe', 'ignore'] });
    program.stdout.resume();
    // The pipe closes only when the services that the program started have ended too.
    this.programs.push({ program, ended: once(program, 'close') });
    return program;
  }

  /** Starts a server that prints its address once it is ready. */
  async addressOf(command, ...options) {
    const { stdout } = this.launch(command, ...options);
    const [address] = await Promise.race([once(stdout, 'data'), once(stdout, 'end')]);
    if (!address) throw new Error(`${command} did not start.`);
    return String(address).trim();
  }

  async start() {
    for (const [name, text] of Object.entries(SETTINGS)) {
      mkdirSync(dirname(join(this.home, name)), { recursive: true });
      writeFileSync(join(this.home, name), text);
    }
    const display = await this.addressOf(
      'Xvfb',
      '-displayfd',
      '1',
      '-screen',
      '0',
      '1280x960x24',
      '-noreset',
    );
    this.env.DISPLAY = `:${display}`;
    this.env.DBUS_SESSION_BUS_ADDRESS = await this.addressOf('dbus-daemon', '--session', '--print-address');
    this.launch('openbox');
    // Left to Orca, it would be started as a daemon, and outlive the tests.
    this.launch('speech-dispatcher', '--run-single', '--timeout', '0');
    await expect.poll(() => existsSync(join(this.home, 'speech-dispatcher/speechd.sock'))).toBe(true);
    this.launch('orca', '--debug-file', join(this.home, 'orca.log'));
    await expect
      .poll(() => this.log().includes('Screen reader on'), {
        message: 'Orca should start, which it cannot while you run another Orca',
        timeout: 60_000,
      })
      .toBe(true);
  }

  /** Orca's debug log, which has all that it says. */
  log() {
    const file = join(this.home, 'orca.log');
    return existsSync(file) ? readFileSync(file, 'utf8') : '';
  }

  async stop() {
    for (const { program, ended } of this.programs.reverse()) {
      // Orca heeds a gentler signal only when its next event comes.
      program.kill(program.spawnfile === 'orca' ? 'SIGKILL' : 'SIGTERM');
      await ended;
    }
    rmSync(this.home, { recursive: true });
  }
}
