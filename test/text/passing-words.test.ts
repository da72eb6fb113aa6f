// Words that show only during an animation, which the walk of test/browser/languages never sees. Needs `npm run assets`.
import { readFileSync } from 'node:fs';
import { create } from 'fontkit';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { abraText } from '../../generated/text/abra-table.ts';
import { botLines } from '../../generated/text/banter.ts';
import { zooText } from '../../generated/text/zoo-table.ts';
import { filesAt } from '../../scripts/assets/cache.ts';
import { SMALLEST_TEXT } from '../../src/art/brush.ts';
import { badgeArt } from '../../src/art/shapes.ts';
import { placardArt } from '../../src/games/abra/art/bust.ts';
import { abraLayout, bustSizeIn } from '../../src/games/abra/scene/layout.ts';
import { Banter } from '../../src/scene/banter.ts';
import { LANGUAGES } from '../../src/text/language.ts';
import { loadLanguage } from '../../src/text/messages.ts';
import { frameOf } from '../layout/rects.ts';

const PHONE = frameOf(360, 640);
const LAYOUTS = [abraLayout(PHONE, 2, 0), abraLayout(frameOf(640, 360), 2, 0)];

let fonts = [];

/** In ems, by the first font that has each character. */
function widthOf(text) {
  const widths = Array.from(text.replaceAll('\u202f', ' '), (character) => {
    const font = fonts.find((each) => each.hasGlyphForCodePoint(character.codePointAt(0)));
    return font.glyphForCodePoint(character.codePointAt(0)).advanceWidth / font.unitsPerEm;
  });
  return widths.reduce((sum, width) => sum + width, 0);
}

/** An object that takes any other call, and does nothing. */
const withAnyMethod = (own = {}) => new Proxy(own, { get: (_, name) => own[name] ?? (() => withAnyMethod()) });

/** A canvas's context that measures text, and notes the size of each line. */
function measuringContext(lines = []) {
  const size = () => Number(/([\d.]+)px/.exec(context.font)[1]);
  const context = withAnyMethod({
    getTransform: () => ({ a: 1, b: 0 }),
    measureText: (text) => ({ width: widthOf(text) * size() }),
    fillText: (text) => lines.push({ text, size: size() }),
  });
  return context;
}

vi.stubGlobal('document', { createElement: () => ({ getContext: () => measuringContext() }) });
vi.stubGlobal('Path2D', new Proxy(class {}, { construct: () => withAnyMethod() }));

function tooSmallIn(arts) {
  const lines = [];
  for (const art of arts) art.paint(measuringContext(lines));
  expect(lines.length).toBeGreaterThanOrEqual(arts.length);
  return lines.filter(({ size }) => size < SMALLEST_TEXT);
}

describe.each(LANGUAGES)('on a phone, in %s', (language) => {
  beforeAll(async () => {
    await loadLanguage(language);
    const files = [...filesAt(`generated/fonts/${language}`), 'generated/fonts/common/fredoka.woff2'];
    fonts = files.filter((file) => /(?<!names\.\d+)\.woff2$/.test(file)).map((file) => create(readFileSync(file)));
  });

  test('the placard of a failed exam and the sigh after a risky card can be read', () => {
    const { headings, cats, rabbits } = abraText().bust;
    const reasons = [cats({ cats: 5, room: 4 }), rabbits({ rabbits: 10, biggest: 8 })];
    const arts = LAYOUTS.flatMap((layout) => [
      ...Object.values(headings).flatMap((heading) =>
        reasons.map((reason) => placardArt(heading, reason, bustSizeIn(layout))),
      ),
      badgeArt(abraText().phew, 34 * layout.unit, { fill: '#000', ink: '#fff' }),
    ]);
    expect(tooSmallIn(arts)).toEqual([]);
  });

  test("each of the bots' lines fits the screen", () => {
    const bubbles = Object.values(botLines())
      .flatMap((byOccasion) => Object.values(byOccasion).flat())
      .map((line) => {
        const banter = Object.assign(new Banter(), { lineFor: () => line });
        return { line, width: banter.bubbleFor('frog', 'win', LAYOUTS[0].seats[1], PHONE.safe).art.width };
      });
    expect(bubbles.length).toBeGreaterThan(100);
    expect(bubbles.filter(({ width }) => width > PHONE.width - 8)).toEqual([]);
  });

  test('the word of a call fits the screen, with its burst', () => {
    const styles = readFileSync('src/games/zoo/hud/showdown.css', 'utf8');
    const sizing = /min\((.+)em, (.+)vw \/ \((.+) \* var\(--letters\) \+ (.+)\)\).+?font-size: (.+?)vw/s;
    const [ems, room, perLetter, burst, em] = sizing
      .exec(styles.slice(styles.lastIndexOf('.shout b')))
      .slice(1)
      .map(Number);
    const { call } = zooText();
    const size = Math.min(ems * em, room / (perLetter * call.length + burst));
    expect((widthOf(call.toLocaleUpperCase(language)) + burst) * size).toBeLessThan(100);
  });
});
