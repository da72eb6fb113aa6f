import type Phaser from 'phaser';

/**
 * Draws an image with the Canvas renderer in three calls, where Phaser's general way takes seven. It knows a whole
 * texture, a pose and a camera that does not turn, which is all that a table uses: no crop, flip, mask or blend mode.
 */
export function renderCanvas(
  { currentContext: context }: Phaser.Renderer.Canvas.CanvasRenderer,
  { x, y, scaleX, scaleY, rotation, alpha, frame, displayOriginX, displayOriginY }: Phaser.GameObjects.Image,
  { matrixCombined: view }: Phaser.Cameras.Scene2D.Camera,
): void {
  const cos = Math.cos(rotation) * view.a;
  const sin = Math.sin(rotation) * view.a;
  context.setTransform(
    cos * scaleX,
    sin * scaleX,
    -sin * scaleY,
    cos * scaleY,
    x * view.a + view.e,
    y * view.a + view.f,
  );
  context.globalAlpha = alpha;
  context.drawImage(frame.source.image as HTMLCanvasElement, -displayOriginX, -displayOriginY);
}
