import { startServerProcess } from '../../../scripts/harness/server-process.ts';
import { startProxy } from '../../../scripts/harness/tcp-proxy.ts';
import { stageTable } from '../../../src/online/client.ts';
import { actionButton, waitForStatus } from '../helpers/page.ts';
import { expect } from '../helpers/test.ts';
import { chooseOption, playOwnMoves, QUICK, sitDown, test } from './devices.ts';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const NAMES = ['Mei', 'Sam', 'Kit'];

const expectLayout = (pages, layout) =>
  Promise.all(pages.map((page) => expect(page.locator('main')).toHaveAttribute('data-layout', layout)));

const cupPoints = (page) =>
  page.locator('[data-cup-points]').evaluateAll((all) => all.map(({ dataset }) => Number(dataset.cupPoints)).sort());

async function seatPhones(device, addresses) {
  const phones = [];
  for (const [index, address] of addresses.entries()) {
    phones.push(await device(address, PHONE));
    await sitDown(phones[index], NAMES[index]);
  }
  await chooseOption(phones[0], phones[0].getByRole('radio', { name: 'Off' }));
  return phones;
}

test('a room plays a cup through a reload of every screen, a closed stage and a killed server', async ({
  device,
}, info) => {
  test.setTimeout(480_000);
  const server = await startServerProcess({ database: info.outputPath('tables.sqlite') });
  try {
    let stage = await device(server.url + QUICK);
    await actionButton(stage, 'friends-zoo').click();
    await actionButton(stage, 'big-screen').click();
    await expect(stage).toHaveURL(/#stage=/);
    const address = stage.url();
    const phones = await seatPhones(
      device,
      NAMES.map(() => address.replace('#stage=', '#table=')),
    );
    const [host] = phones;
    await chooseOption(host, host.getByRole('radio', { name: '2', exact: true }));
    await chooseOption(host, host.locator('input[value="both"]'));
    await actionButton(host, 'start').click();
    await expectLayout(phones, 'hand');

    const troubles = [];
    /** Plays every phone's seat. `plan` says what befalls whom at which of their turns. */
    const playMatch = (wanted, plan) =>
      Promise.all(
        phones.map((phone, index) =>
          playOwnMoves(phone, async (moves) => {
            for (const [name, [who, turn, trouble]] of Object.entries(plan)) {
              if (who !== index || turn !== moves) continue;
              await trouble(phone);
              await waitForStatus(phone, 'input');
              troubles.push(name);
            }
            return wanted(moves);
          }),
        ),
      );
    const reload = (page) => page.reload();

    // One pile of over thirty cards ends a match of Zoo, whatever the deal.
    await playMatch((moves) => (moves > 22 ? ['call', 'draw'] : ['draw']), {
      ...Object.fromEntries(NAMES.map((name, index) => [name, [index, 2 * index, reload]])),
      stage: [0, 6, () => stage.reload()],
      killed: [1, 8, server.restart],
      closed: [
        2,
        10,
        async () => {
          await stage.close();
          await expectLayout(phones, 'table');
        },
      ],
      reopened: [
        2,
        14,
        async () => {
          stage = await device(address);
          await expectLayout(phones, 'hand');
        },
      ],
    });
    expect(troubles.sort()).toEqual([...NAMES, 'closed', 'killed', 'reopened', 'stage'].sort());
    await expect(stage.locator('[data-cup="standings"]')).toBeVisible({ timeout: 40_000 });
    const afterOne = await cupPoints(stage);
    expect([afterOne.length, afterOne[0] < afterOne[2]]).toEqual([3, true]);
    await expect(stage.locator('[data-move]')).toHaveCount(0);

    // Leaving would cost the leader their place in the cup, so they are asked first.
    const ownPoints = await Promise.all(phones.map((phone) => phone.getAttribute('[data-cup] .me', 'data-cup-points')));
    const leader = phones[ownPoints.indexOf(String(afterOne[2]))];
    for (const leave of [() => actionButton(leader, 'menu').click(), () => leader.goBack()]) {
      await leave();
      await expect(leader.locator('dialog')).toContainText(`Your ${afterOne[2]} point`);
      await actionButton(leader, 'stay').click();
      await expect(leader.locator('dialog')).toHaveCount(0);
    }

    await actionButton(host, 'start').click();
    for (const phone of phones) await expect(phone.locator('.theme-abra .hand-layout')).toBeVisible();
    await playMatch(() => ['take', 'draw blue', 'draw'], {});
    await expect(stage.locator('[data-cup="champion"]')).toBeVisible({ timeout: 40_000 });
    for (const phone of phones) {
      await expect(phone.locator('[data-cup="champion"]')).toBeVisible();
      await expect(phone.locator('.results h1')).toHaveText(await stage.locator('[data-cup] h1').textContent());
      // Each was a whole table while the stage was closed, and that picture must not show through.
      await expect(phone.locator('.results')).toHaveCSS('background-color', /^rgb\(/);
      expect(await cupPoints(phone)).toEqual(await cupPoints(stage));
    }
  } finally {
    await server.kill();
  }
});

/** Runs in the page: settles with the time at which a stage stamps a call's verdict, or anything on a hand tells it. */
function timeOfVerdict(isHand) {
  const penalties = () => [...document.querySelectorAll('[data-score]')].some(({ dataset }) => dataset.score !== '0');
  const isLogged = () => / (?:takes?|took) /.test(document.querySelector('[role="log"]')?.textContent);
  return new Promise((resolve) => {
    new MutationObserver(() => {
      if (
        document.querySelector('.stamp') ||
        (isHand && (document.querySelector('.guess-verdict') || penalties() || isLogged()))
      )
        resolve(Date.now());
    }).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
  });
}

for (const slow of ['stage', 'hand']) {
  test(`no hand shows a verdict first, with a slow ${slow} and a delay on the other’s line`, async ({
    ownServer,
    device,
  }) => {
    const line = await startProxy(ownServer.url);
    try {
      const code = await stageTable(ownServer.url, 'zoo');
      const [stageUrl, handUrl] = slow === 'stage' ? [ownServer.url, line.url] : [line.url, ownServer.url];
      const stage = await device(`${stageUrl}?mute=1#stage=${code}`);
      const urls = [ownServer.url, ownServer.url, handUrl];
      const phones = await seatPhones(
        device,
        urls.map((url) => `${url}${QUICK}#table=${code}`),
      );
      const [claimant, caller, guesser] = phones;
      await actionButton(claimant, 'start').click();
      await claimant.locator('[data-move="draw"]').click();
      await claimant.locator('[data-move^="claim"]').first().click();
      await actionButton(guesser, 'guess-true').click();
      await waitForStatus(caller, 'input');

      const slowed = slow === 'stage' ? stage : guesser;
      const devtools = await slowed.context().newCDPSession(slowed);
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 6 });
      line.delayMs = 300;
      const times = Promise.all([stage, ...phones].map((page) => page.evaluate(timeOfVerdict, page !== stage)));
      await caller.locator('[data-move="call"]').click();
      const [onStage, ...onHands] = await times;
      expect(Math.min(...onHands)).toBeGreaterThan(onStage);
    } finally {
      line.close();
    }
  });
}
