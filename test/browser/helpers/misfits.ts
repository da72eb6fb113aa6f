/** Runs in the page: lists what overlaps, spills, scrolls or is too small, on the screen or the sheet that is on top. */
export function findMisfits() {
  const SLACK = 1.5;
  const root =
    document.querySelector('dialog[open]') ??
    document.querySelector('[data-verdict]') ??
    document.querySelector('main');
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const safeArea = document.getElementById('safe-area').getBoundingClientRect();
  const misfits = [];

  const nameOf = (element) => `${element.className || element.localName} “${element.textContent.slice(0, 24)}”`;
  const isSeen = (element) => element.checkVisibility() && !element.closest('.spoken, .assistance, .offstage');
  const shared = (first, second) => ({
    left: Math.max(first.left, second.left),
    top: Math.max(first.top, second.top),
    right: Math.min(first.right, second.right),
    bottom: Math.min(first.bottom, second.bottom),
  });
  const hasArea = ({ left, top, right, bottom }) => right - left > SLACK && bottom - top > SLACK;
  const isInside = (inner, outer) =>
    Math.max(outer.left - inner.left, outer.top - inner.top, inner.right - outer.right, inner.bottom - outer.bottom) <=
    SLACK;

  /** What is left of a rectangle by those of an element's ancestors that scroll or clip on purpose. */
  function unclipped(rect, element) {
    if (element === root.parentElement) return rect;
    const clips = getComputedStyle(element).overflowY !== 'visible' && !element.matches('.table');
    return unclipped(clips ? shared(rect, element.getBoundingClientRect()) : rect, element.parentElement);
  }

  const controls = [...root.querySelectorAll('button, input, select')]
    .filter((element) => isSeen(element) && !element.closest('.notice'))
    .map((element) => ({ element, rect: unclipped(element.getBoundingClientRect(), element) }))
    .filter(({ rect }) => hasArea(rect));
  for (const [index, { element, rect }] of controls.entries()) {
    if (!isInside(rect, safeArea)) misfits.push(`${nameOf(element)} is outside the safe area`);
    const side = Math.min(rect.right - rect.left, rect.bottom - rect.top);
    if (element.dataset.move && side < 43.9) misfits.push(`${nameOf(element)} is under 44 px`);
    for (const other of controls.slice(0, index)) {
      if (hasArea(shared(rect, other.rect))) misfits.push(`${nameOf(element)} overlaps ${nameOf(other.element)}`);
    }
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement;
    if (!isSeen(element)) continue;
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    if (size < 11 && texts.currentNode.data.trim()) misfits.push(`${nameOf(element)} is under 11 px`);
    const range = new Range();
    range.selectNode(texts.currentNode);
    const box = element.closest(
      'button, .guesses > p, .guiding .line, [style*="left"], li, .paper, .sheet, .notice, .world, main',
    );
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A font's own box is taller than its letters.
      const line = unclipped({ left, right, top: top + height / 5, bottom: bottom - height / 5 }, element);
      const fits = isInside(line, box.getBoundingClientRect()) && isInside(line, screen);
      if (hasArea(line) && !fits) misfits.push(`${nameOf(element)} spills from ${box.className || box.localName}`);
    }
  }

  for (const element of [document.documentElement, root, ...root.querySelectorAll('*')]) {
    const mayScroll = ['auto', 'scroll'].includes(getComputedStyle(element).overflowY) || element.matches('html');
    const scrollsDown =
      element.scrollHeight > element.clientHeight + SLACK && !element.matches('.sheet-body, textarea');
    const scrollsAcross = element.scrollWidth > element.clientWidth + SLACK;
    if (mayScroll && (scrollsDown || scrollsAcross)) misfits.push(`${nameOf(element)} scrolls`);
  }
  return [...new Set(misfits)];
}
