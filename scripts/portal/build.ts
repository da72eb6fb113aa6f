import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { GAME_IDS } from '../../src/core/rules.ts';
import { inScratchFolder } from '../folders.ts';
import { serveFolder } from '../harness/static-server.ts';
import { requireFfmpeg } from '../programs/ffmpeg.ts';
import { paintCovers } from './covers.ts';
import { isPortal, PORTALS, type Portal } from './portals.ts';
import { makeVideo } from './videos.ts';
import { zipFor } from './zip.ts';

const only = GAME_IDS.find((game) => process.argv.includes(`only=${game}`));
const names = process.argv.slice(2).filter((word) => !only || word !== `only=${only}`);
if (names.length === 0 || !names.every(isPortal)) {
  console.error(`Usage: npm run build:portal -- ${Object.keys(PORTALS).join('|')} [only=${GAME_IDS.join('|')}]`);
  process.exit(1);
}

const nameOf = (portal: Portal) => (only ? `${portal}-${only}` : portal);
const folderOf = (portal: Portal) => join(process.env.PORTALS_DIR ?? 'portals', nameOf(portal));

async function writeCovers(portal: Portal): Promise<void> {
  for (const { size, png } of await paintCovers(PORTALS[portal].covers, only)) {
    const file = join(folderOf(portal), `cover-${size.join('x')}.png`);
    writeFileSync(file, png);
    console.log(file);
  }
}

/** It is the ordinary build that is filmed, since a portal's would fetch that portal's SDK. */
async function writeVideos(portal: Portal): Promise<void> {
  const { videos } = PORTALS[portal];
  if (videos.length === 0) return;
  requireFfmpeg();
  await inScratchFolder(async (outDir) => {
    await build({ logLevel: 'warn', build: { outDir } });
    const site = await serveFolder(outDir);
    try {
      for (const video of videos) {
        const file = join(folderOf(portal), `${video.kind}-${video.size.join('x')}.mp4`);
        console.log(`Filming ${file}, which takes some minutes.`);
        await makeVideo(file, video, site.url, only);
      }
    } finally {
      site.close();
    }
  });
}

for (const portal of names) {
  const zip = join(folderOf(portal), `abra-zoo-${nameOf(portal)}.zip`);
  mkdirSync(folderOf(portal), { recursive: true });
  writeFileSync(zip, await zipFor(portal, only));
  console.log(zip);
}

// The ZIPs come first, so that a machine which cannot make the pictures still gets those.
for (const [what, write] of Object.entries({ covers: writeCovers, videos: writeVideos })) {
  try {
    for (const portal of names) await write(portal);
  } catch (error) {
    console.error(`The ${what} were not made. ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
