import Phaser from 'phaser';
import type { TableScene } from './table-scene.ts';

export type RendererChoice = 'webgl' | 'canvas';

/** Where WebGL is only emulated, the Canvas renderer is several times faster. */
function hasRealWebGL(): boolean {
  const gl = document.createElement('canvas').getContext('webgl', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(info ? info.UNMASKED_RENDERER_WEBGL : gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !/swiftshader|llvmpipe|software|basic render/i.test(name);
}

function boot(parent: HTMLElement, choice: RendererChoice | null): Promise<Phaser.Game> {
  const wantsWebGL = choice ? choice === 'webgl' : hasRealWebGL();
  return new Promise((resolve) => {
    const game: Phaser.Game = new Phaser.Game({
      // AUTO falls back to Canvas where a WebGL context cannot be made.
      type: wantsWebGL ? Phaser.AUTO : Phaser.CANVAS,
      parent,
      backgroundColor: '#17102f',
      banner: false,
      autoFocus: false,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false, gamepad: false, windowEvents: false },
      render: { antialiasGL: false },
      fps: { smoothStep: false },
      scale: { mode: Phaser.Scale.NONE, width: 2, height: 2, expandParent: false },
      // The loop starts right after this callback.
      callbacks: { postBoot: () => queueMicrotask(() => resolve(game)) },
    });
  });
}

let booting: Promise<Phaser.Game> | undefined;

/** A browser that keeps a lost context may refuse the next as well, so the stand-in is a plain canvas. */
function replaceIfLost(game: Phaser.Game, parent: HTMLElement): Phaser.Game | Promise<Phaser.Game> {
  if (!('contextLost' in game.renderer && game.renderer.contextLost)) return game;
  game.canvas.remove();
  return boot(parent, 'canvas');
}

/** One Phaser game serves the tab; each match brings a scene and takes it away again. */
export async function openStage(parent: HTMLElement, choice: RendererChoice | null) {
  booting = booting?.then((game) => replaceIfLost(game, parent)) ?? boot(parent, choice);
  const game = await booting;
  game.loop.sleep();
  return {
    /** Returns the function that takes the scene away. */
    present(scene: TableScene): () => void {
      game.scene.add('table', scene, true);
      return () => {
        // A frame that threw leaves this set, and Phaser would put off adding or removing scenes for ever.
        Object.assign(game.scene, { isProcessing: false });
        scene.clear();
        game.scene.remove('table');
        game.loop.sleep();
      };
    },
  };
}
