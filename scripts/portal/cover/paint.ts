// Paints a cover that fills the window: the menu's posters, with the logo across them.
import '../../../generated/fonts/fonts.css';
import { loadPoster, type Poster } from '../../../src/art/poster.ts';
import { LOGO_SIZE, logoUrl } from '../../../src/games/logos.ts';

const modules = import.meta.glob<Record<string, Poster>>('/src/games/*/art/poster.ts', { eager: true });
const POSTERS = Object.values(modules).flatMap((module) => Object.values(module));

const logo = Object.assign(new Image(), { src: logoUrl() });
await Promise.all([document.fonts.load('600 16px Fredoka'), logo.decode(), ...POSTERS.map(loadPoster)]);
const canvas = Object.assign(document.createElement('canvas'), { width: innerWidth, height: innerHeight });
const context = canvas.getContext('2d');
if (!context) throw new Error('The browser has no 2D canvas.');

const isWide = innerWidth > innerHeight;
const [width, height] = isWide
  ? [innerWidth / POSTERS.length, innerHeight]
  : [innerWidth, innerHeight / POSTERS.length];
const logoWidth = innerWidth * (isWide ? 0.52 : 0.72);
const logoHeight = (logoWidth * LOGO_SIZE.height) / LOGO_SIZE.width;
for (const [index, poster] of POSTERS.entries()) {
  context.save();
  context.translate(isWide ? index * width : 0, isWide ? 0 : index * height);
  const top = isWide ? logoHeight : index * logoHeight * 0.45;
  poster.painter({ width, height, top, bottom: height * 0.95 - (isWide || index ? 0 : logoHeight * 0.35) })(context, 0);
  context.restore();
}
const logoTop = isWide ? innerHeight * 0.03 : (innerHeight - logoHeight) / 2;
context.drawImage(logo, (innerWidth - logoWidth) / 2, logoTop, logoWidth, logoHeight);
document.body.append(canvas);
