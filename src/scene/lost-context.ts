const PATIENCE_MS = 3000;

/** Calls back when the stage has lost its WebGL context, and the browser has not soon given it back. */
export function watchLostContext(stageElement: HTMLElement, listener: () => void): void {
  let timer: number | undefined;
  const wait = () => {
    timer = window.setTimeout(listener, PATIENCE_MS);
  };
  // Neither event bubbles.
  stageElement.addEventListener('webglcontextlost', wait, { capture: true });
  stageElement.addEventListener('webglcontextrestored', () => clearTimeout(timer), { capture: true });
}
