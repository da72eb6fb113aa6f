import type { GameId } from '../../src/core/rules.ts';
import { inBrowser } from '../harness/browser.ts';
import { writeVideo } from '../programs/ffmpeg.ts';
import { film } from './camera.ts';
import { withCoverPage } from './covers.ts';
import type { Video } from './portals.ts';
import { STORYBOARDS, shotsOf } from './storyboard.ts';

/** Films the game that is served at `site`, with one game or with all, and writes the video to a file. */
export async function makeVideo(file: string, video: Video, site: string, only?: GameId): Promise<void> {
  const frames = await inBrowser((browser) =>
    withCoverPage(async (addressOf) => {
      const filmed: Buffer[] = [];
      for (const shot of await shotsOf(STORYBOARDS[video.kind][only ?? 'all'], addressOf(video, only), site))
        filmed.push(...(await film({ browser, ...video }, shot)));
      return filmed;
    }),
  );
  await writeVideo(file, frames, video.framesASecond);
}
