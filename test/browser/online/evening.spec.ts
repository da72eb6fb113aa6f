import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { startServerProcess } from '../../../scripts/harness/server-process.ts';
import { serveFolder } from '../../../scripts/harness/static-server.ts';
import { startProxy } from '../../../scripts/harness/tcp-proxy.ts';
import { FLAGS, findChromium, SHELL } from '../../../scripts/programs/chromium.ts';
import { actionButton, downloadBy, shownScores, statusOf, waitForStatus } from '../helpers/page.ts';
import { GAMES, stateOf } from '../helpers/records.ts';
import { expect } from '../helpers/test.ts';
import { chooseOption, hostTable, playOwnMoves, QUICK, sitDown, test } from './devices.ts';

// A made-up name for the loopback address gives a page without a secure context, as on a home network.
test.use({
  launchOptions: {
    executablePath: findChromium(SHELL),
    args: [...FLAGS, '--host-resolver-rules=MAP party.test 127.0.0.1'],
  },
});

function serveStaticCopy(folder, server) {
  cpSync(process.env.SITE_DIR ?? 'dist', folder, { recursive: true });
  const page = readFileSync(`${folder}/index.html`, 'utf8');
  writeFileSync(
    `${folder}/index.html`,
    page.replace('<head>', `<head><meta name="abra-zoo-server" content="${server}">`),
  );
  return serveFolder(folder);
}

/** In Zoo, a small pile is called and then one of over thirty cards, which ends the match whatever the deal. */
function wantedMoves(game, moves) {
  if (game === 'abra') return ['take', 'draw yellow', 'draw'];
  return moves === 2 || moves > 24 ? ['call', 'draw'] : ['draw'];
}

for (const game of GAMES) {
  test(`three pages finish ${game} through a reload, a dropped line and a killed server`, async ({ device }, info) => {
    test.slow();
    const server = await startServerProcess({ database: info.outputPath('tables.sqlite') });
    const line = await startProxy(server.url);
    const copy = await serveStaticCopy(info.outputPath('copy'), server.url);
    try {
      const host = await device(server.url + QUICK);
      const code = await hostTable(host, game);
      await chooseOption(host, host.getByRole('radio', { name: 'Off' }));
      const phone = await device(`${line.url.replace('127.0.0.1', 'party.test')}${QUICK}#table=${code.toLowerCase()}`);
      const guest = await device(`${copy.url}${QUICK}#table=${code}`);
      expect(await phone.evaluate(() => isSecureContext)).toBe(false);
      await sitDown(phone, '<b>Mei</b>');
      await sitDown(guest);
      await expect(host.locator('.table-seats')).toContainText('<b>Mei</b>');
      await actionButton(host, 'start').click();

      const troubles = [];
      const at = (turn, name, trouble) => async (moves) => {
        if (moves === turn) {
          await trouble();
          troubles.push(name);
        }
        return wantedMoves(game, moves);
      };
      const pages = [host, phone, guest];
      await Promise.all([
        playOwnMoves(host, at(2, 'kill', server.restart)),
        playOwnMoves(
          phone,
          at(1, 'drop', async () => {
            // The note comes with this button's code, which may still be on its way.
            await expect(actionButton(phone, 'react')).toBeVisible();
            line.isDown = true;
            line.cut();
            await expect(phone.locator('[data-line="offline"]')).toBeVisible();
            await expect(host.locator('[data-absent]')).toBeVisible();
            line.isDown = false;
            await expect(phone.locator('[data-line]')).toHaveCount(0);
          }),
        ),
        playOwnMoves(
          guest,
          at(0, 'reload', async () => {
            await guest.reload();
            await waitForStatus(guest, 'input');
          }),
        ),
      ]);
      expect(troubles.sort()).toEqual(['drop', 'kill', 'reload']);

      const [first, ...others] = await Promise.all(
        pages.map(async (page) => JSON.parse(readFileSync(await (await downloadBy(page, 'download-record')).path()))),
      );
      expect(others).toEqual([first, first]);
      const { scores, winners } = stateOf(first);
      for (const [seat, page] of pages.entries()) {
        expect(await shownScores(page)).toEqual(scores);
        expect(/^You /.test(await page.locator('h1').textContent()), `seat ${seat} is told it won`).toBe(
          winners.includes(seat),
        );
      }

      // The host calls the next match while one guest is still in the review, and another on the results.
      await actionButton(guest, 'review').click();
      await waitForStatus(guest, 'replay');
      await phone.reload();
      await waitForStatus(phone, 'over');
      await actionButton(host, 'rematch').click();
      await expect(host.locator('.table-seats')).toContainText('1 win');
      const other = GAMES.find((id) => id !== game);
      await chooseOption(host, host.locator(`input[value="${other}"]`));
      await expect(host.locator(`.lobby.theme-${other}`)).toBeVisible();
      await actionButton(host, 'start').click();
      await expect(guest.locator('.notice')).toContainText(/has begun|your turn/);
      expect(await statusOf(guest)).toBe('replay');
      await actionButton(guest, 'go-to-table').click();
      await expect(guest.locator('.notice')).toHaveCount(0);
      for (const page of pages) await expect(page.locator(`.table.theme-${other} [data-seat]`)).toHaveCount(3);
    } finally {
      line.close();
      copy.close();
      await server.kill();
    }
  });
}
