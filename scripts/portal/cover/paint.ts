// Paints a cover that fills the window: the menu's posters, and with `?logo` the logo. A click sets it moving.
import '../../../generated/fonts/common/fredoka.css';
import { loadPoster, type Poster } from '../../../src/art/poster.ts';
import { itemAt } from '../../../src/core/lists.ts';
import { GAME_IDS, type GameId } from '../../../src/core/rules.ts';
import { LOGO_SIZE, logoUrl } from '../../../src/games/logos.ts';

/** The act of its poster that a game's cover moves on to: the rabbit, and the bluff found out. */
const PUNCHLINES: Record<GameId, number> = { abra: 2, zoo: 1 };

const options = new URLSearchParams(location.search);
const only = GAME_IDS.find((game) => game === options.get('only'));
const modules = import.meta.glob<Record<string, Poster>>('/src/games/*/art/poster.ts', { eager: true });
const aspect = innerWidth / innerHeight;
// A square has room for only one table.
const games = only ? [only] : GAME_IDS.slice(0, aspect > 0.8 && aspect < 1.5 ? 1 : undefined);
const posters = games.flatMap((game) => Object.values(modules[`/src/games/${game}/art/poster.ts`] ?? {}));

const logo = Object.assign(new Image(), { src: logoUrl(only) });
await Promise.all([document.fonts.load('600 16px Fredoka'), logo.decode(), ...posters.map(loadPoster)]);
const canvas = document.createElement('canvas');
Object.assign(canvas, { width: innerWidth * devicePixelRatio, height: innerHeight * devicePixelRatio });
canvas.style.width = '100vw';
const context = canvas.getContext('2d');
if (!context) throw new Error('The browser has no 2D canvas.');

const isStacked = posters.length > 1 && aspect < 1;
const [width, height] = isStacked
  ? [canvas.width, canvas.height / posters.length]
  : [canvas.width / posters.length, canvas.height];
const logoWidth = options.has('logo') ? Math.min(canvas.width * 0.84, canvas.height * (isStacked ? 0.62 : 0.95)) : 0;
const logoHeight = (logoWidth * LOGO_SIZE.height) / LOGO_SIZE.width;
// Between stacked posters the logo lies across the join, and otherwise in the sky.
const logoTop = isStacked ? height - logoHeight * 0.62 : canvas.height * 0.04;
/** A poster that is alone and not wide is cropped at the sides, so that its cast fill more of it. */
const crop = posters.length === 1 && aspect <= 1 ? width * 0.09 : 0;
const painters = posters.map((poster, index) => {
  const isAboveLogo = isStacked && index === 0;
  const top = isAboveLogo ? 0 : isStacked ? logoHeight * 0.1 : logoTop + logoHeight * 0.85;
  // The cast are as wide as the poster, so on a tall one they sit in the middle of the room that is left.
  const lowest = isAboveLogo ? height - logoHeight * 0.42 : height * 0.97;
  return poster.painter({
    width: width + 2 * crop,
    height,
    top,
    bottom: Math.min(lowest, (top + lowest) / 2 + width * 0.4),
  });
});

/** `seconds` counts from the click. Before it, this is the still picture. */
function paint(target: CanvasRenderingContext2D, seconds?: number): void {
  for (const [index, painter] of painters.entries()) {
    target.save();
    target.translate(isStacked ? 0 : index * width, isStacked ? index * height : 0);
    target.beginPath();
    target.rect(0, 0, width, height);
    target.clip();
    target.translate(-crop, 0);
    const punchline = PUNCHLINES[itemAt(games, index)] * (posters[index]?.acts?.seconds ?? 0);
    painter(target, seconds === undefined ? 0 : punchline + seconds);
    target.restore();
  }
  target.drawImage(logo, (canvas.width - logoWidth) / 2, logoTop, logoWidth, logoHeight);
}

paint(context);
document.body.append(canvas);
canvas.addEventListener('click', () => {
  const start = performance.now();
  const move = () => {
    paint(context, (performance.now() - start) / 1000);
    requestAnimationFrame(move);
  };
  move();
});
