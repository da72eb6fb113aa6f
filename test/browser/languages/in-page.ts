// All of this runs in the page.

/** While `longTimers.isHeld`, nothing leaves the screen by itself, however slow the test is. */
export function gateLongTimers() {
  const [start, stop] = [setTimeout.bind(window), clearTimeout.bind(window)];
  const postponed = new Map();
  window.longTimers = { isHeld: false };
  window.setTimeout = (callback, ms, ...values) => {
    function fire() {
      if (ms >= 1000 && longTimers.isHeld) return postponed.set(id, start(fire, 500));
      callback(...values);
    }
    const id = start(fire, ms);
    return id;
  };
  window.clearTimeout = (id) => stop(postponed.get(id) ?? id);
}

/** Notes each word that is painted on a canvas, with its size on the screen and whether the canvas holds all of it. */
export function notePaintedText() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.paintedText = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    const transform = this.getTransform();
    const { actualBoundingBoxLeft, actualBoundingBoxRight } = this.measureText(text);
    const ends = [-actualBoundingBoxLeft, actualBoundingBoxRight].map((end) =>
      transform.transformPoint({ x: x + end, y }),
    );
    const size = (Number(/([\d.]+)px/.exec(this.font)[1]) * Math.hypot(transform.a, transform.b)) / devicePixelRatio;
    const isWhole = ends.every((end) => end.x >= 0 && end.x <= this.canvas.width);
    if (/\p{L}/u.test(text)) paintedText.push({ text, size, isWhole });
    fillText.call(this, text, x, y);
  };
}

/** Changes the browser's language as its settings would, and waits until the page has followed. */
export async function changeBrowserLanguage(language) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  Object.defineProperty(navigator, 'languages', { value: [language], configurable: true });
  dispatchEvent(new Event('languagechange'));
  do await nextFrame();
  while (document.documentElement.lang !== language);
  await document.fonts.ready;
  await nextFrame();
}

/** All that is shown or spoken on the screen or the dialog that is on top, unless it says that it is in another language. */
export function readTexts() {
  const root = document.querySelector('dialog[open]') ?? document.querySelector('main');
  const elements = [root, ...root.querySelectorAll('*')].filter(
    (element) => element.closest('[lang]').lang === document.documentElement.lang,
  );
  const texts = elements.flatMap((element) => [
    ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : null)),
    ...['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name)),
  ]);
  return [...new Set(texts.filter(Boolean))];
}

/** Lists the words that end in an ellipsis, are clipped, are broken in two or lie on others. Names may be shortened. */
export function findCutText() {
  const SLACK = 1.5;
  const HYPHENATED = 14;
  const root =
    document.querySelector('dialog[open]') ??
    document.querySelector('[data-verdict]') ??
    document.querySelector('main');
  const faults = [];
  const lines = [];
  const quoted = (node) => `${node.parentElement.closest('[class]').classList[0]} “${node.data.slice(0, 60)}”`;
  function rectsOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    // A font's own box is taller than its letters.
    const inked = ({ x, y, width, height }) => new DOMRect(x, y + height * 0.3, width, height * 0.4);
    return [...range.getClientRects()].filter(({ width }) => width > SLACK).map(inked);
  }
  const sticksOut = (inner, outer) =>
    Math.max(outer.left - inner.left, outer.top - inner.top, inner.right - outer.right, inner.bottom - outer.bottom) >
    SLACK;
  const meet = (first, second) =>
    Math.min(first.right, second.right) - Math.max(first.left, second.left) > SLACK &&
    Math.min(first.bottom, second.bottom) - Math.max(first.top, second.top) > SLACK;

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const element = node.parentElement;
    const isSeen = element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (
      !node.data.trim() ||
      !isSeen ||
      element.closest('.spoken, .assistance, .offstage, .name, [data-action="resume"] small')
    )
      continue;
    let rects = rectsOf(node);
    for (let box = element; box !== root; box = box.parentElement) {
      const { overflowY } = getComputedStyle(box);
      if (overflowY === 'visible') continue;
      const inside = rects.filter((rect) => !sticksOut(rect, box.getBoundingClientRect()));
      const scrolls = ['auto', 'scroll'].includes(overflowY);
      // A row of numbers may drop its oldest.
      if (!scrolls && inside.length < rects.length && /\p{L}/u.test(node.data)) faults.push(`${quoted(node)} is cut`);
      rects = inside;
      if (scrolls) break;
    }
    const longestWhole = getComputedStyle(element).hyphens === 'auto' ? HYPHENATED - 1 : Number.POSITIVE_INFINITY;
    for (const { 0: word, index } of node.data.matchAll(/[\p{Script=Latin}\p{Script=Cyrillic}]{2,}/gu)) {
      const [first, ...rest] = rectsOf(node, index, index + word.length);
      const isBroken = word.length <= longestWhole && rest.some(({ top }) => top > first.bottom);
      if (isBroken) faults.push(`${quoted(node)} breaks within ${word}`);
    }
    // The card of goals is opaque, and test/layout/tables.test.ts says what it may hide.
    const card = element.closest('.opening-goals');
    for (const other of lines.filter((line) => line.card === card)) {
      const isUnder = other.rects.some((theirs) => rects.some((own) => meet(own, theirs)));
      if (isUnder) faults.push(`${quoted(node)} lies on ${quoted(other.node)}`);
    }
    lines.push({ node, rects, card });
  }
  return [...new Set(faults)];
}

/** Lists what takes two lines and must not: a game's name in a heading, and the words of the menu's buttons. */
export function findWrapped(gameNames) {
  const root = document.querySelector('dialog[open]') ?? document.querySelector('main');
  const faults = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: element } = texts.currentNode;
    const isName = gameNames.includes(data) && element.closest('h1, h2, h3');
    if (!isName && !element.closest('.ways-in')) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const [first, ...rest] = range.getClientRects();
    if (rest.some(({ top }) => top > first.top + first.height / 2)) faults.push(`“${data}” takes two lines`);
  }
  return faults;
}
