import puppeteer from 'puppeteer-core';

/** Stops all of Firefox's own traffic. */
const QUIET = {
  'app.normandy.enabled': false,
  'app.update.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
};

/** Playwright drives only its own build of Firefox, and Puppeteer drives any. */
export async function openFirefox(executablePath, viewport) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: viewport,
    timeout: 90_000,
    extraPrefsFirefox: QUIET,
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script) => page.evaluate(script),
    click: (selector) => page.click(selector),
    pressRightArrow: () => page.keyboard.press('ArrowRight'),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
