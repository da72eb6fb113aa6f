/** A text node of ours, with its words, and the `<font>` that a translating browser has put in its place. */
interface Swap {
  readonly text: Text;
  readonly words: string;
  readonly font: Element;
}

const isFont = (node: Node | null): node is Element => node?.nodeName === 'FONT';

/**
 * Chrome and Edge translate a page by swapping each text node for an element, and Preact goes on writing to the node.
 * So the node is put back beside that element, empty. Once Preact touches it, the element goes, and the browser
 * translates the new words.
 */
export function keepUpWithTranslation(root: Element): void {
  const swapsIn = new WeakMap<Node, Swap[]>();

  function note({ target, removedNodes, addedNodes, previousSibling, nextSibling }: MutationRecord, added: Node[]) {
    const font = [...addedNodes, previousSibling, nextSibling].filter(isFont).find((node) => added.includes(node));
    if (!font) return;
    for (const text of removedNodes) {
      if (!(text instanceof Text) || text.isConnected || text.data === '') continue;
      swapsIn.set(target, [...(swapsIn.get(target) ?? []), { text, words: text.data, font }]);
      text.data = '';
      font.before(text);
    }
  }

  /** `rewritten` are the nodes that have new words already. */
  function undo(parent: Node, rewritten: readonly Node[]): void {
    for (const { text, words, font } of swapsIn.get(parent) ?? []) {
      if (!rewritten.includes(text)) text.data = words;
      font.remove();
    }
    swapsIn.delete(parent);
  }

  const observer = new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    const rewritten = changes.filter(({ type }) => type === 'characterData').map(({ target }) => target);
    for (const { type, target, addedNodes, removedNodes } of changes) {
      const parent = type === 'characterData' ? target.parentNode : target;
      const touched = [target, ...removedNodes];
      const isTouched = ({ text, font }: Swap) => touched.includes(text) || touched.includes(font);
      if (parent && (swapsIn.get(parent)?.some(isTouched) || ![...addedNodes].every(isFont))) undo(parent, rewritten);
    }
    for (const change of changes) note(change, added);
    // What was done here is no news.
    observer.takeRecords();
  });
  observer.observe(root, { childList: true, characterData: true, subtree: true });
}
