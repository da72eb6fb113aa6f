import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import { freePort } from '../../../scripts/harness/free-port.ts';

/** Starts a virtual display with a window manager, and WebKitGTK's driver on it. Returns the driver's address. */
async function startDriver({ driver, xvfb, openbox }, { width, height }, processes) {
  const screen = spawn(xvfb, ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', `${width}x${height + 100}x24`], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  processes.push(screen);
  const [display] = await once(screen.stdout, 'data');
  const options = { env: { ...process.env, DISPLAY: `:${Number(String(display))}` }, stdio: 'ignore' };
  const port = await freePort();
  processes.push(spawn(openbox, [], options), spawn(driver, [`--port=${port}`], options));
  const address = `http://127.0.0.1:${port}`;
  await expect(() => fetch(`${address}/status`)).toPass({ timeout: 60_000 });
  return address;
}

/** Debian's WebKit, through the W3C WebDriver protocol. Playwright drives only its own build. */
export async function openWebKit(programs, viewport) {
  const processes = [];
  const stop = () => {
    for (const child of processes.reverse()) child.kill();
  };
  try {
    const address = await startDriver(programs, viewport, processes);
    async function send(method, path, body) {
      const response = await fetch(address + path, { method, body: body && JSON.stringify(body) });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`WebKit answered ${path} with ${value.error}: ${value.message}`);
      return value;
    }
    const { sessionId } = await send('POST', '/session', { capabilities: {} });
    const command = (method, path, body) => send(method, `/session/${sessionId}${path}`, body);
    await command('POST', '/window/maximize', {});
    return {
      goto: (url) => command('POST', '/url', { url }),
      evaluate: (script) => command('POST', '/execute/sync', { script: `return ${script}`, args: [] }),
      async click(selector) {
        const [id] = Object.values(await command('POST', '/element', { using: 'css selector', value: selector }));
        await command('POST', `/element/${id}/click`, {});
      },
      async pressRightArrow() {
        const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value: '\uE014' }));
        await command('POST', '/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
      },
      screenshot: async () => Buffer.from(await command('GET', '/screenshot'), 'base64'),
      close: () => command('DELETE', '').finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
