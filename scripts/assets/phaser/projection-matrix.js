/** Stands in for Phaser's `Matrix4`, of which the WebGL renderer needs only a flat projection. */
export class ProjectionMatrix {
  // A class field would tie Phaser's file to a helper in the page's, and so change its name with every release.
  constructor() {
    this.val = new Float32Array(16);
  }

  identity() {
    return this.ortho(-1, 1, -1, 1, 1, -1);
  }

  /** Maps this box to the cube from -1 to 1. The depth's axis points the other way. */
  ortho(left, right, bottom, top, near, far) {
    const axes = [
      { from: left, to: right },
      { from: bottom, to: top },
      { from: -near, to: -far },
    ];
    for (const [axis, { from, to }] of axes.entries()) {
      const scale = from === to ? 0 : 2 / (to - from);
      this.val[axis * 5] = scale;
      this.val[12 + axis] = (-scale * (from + to)) / 2;
    }
    this.val[15] = 1;
    return this;
  }
}
