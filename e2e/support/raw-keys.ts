/** Pass it as `beforeLoad`. A language key that a user would see or hear is then a console error. */
export function watchForRawKeys(): void {
  const spoken = ["alt", "title", "label", "placeholder", "aria-label", "data-tooltip-text"];
  const check = (node: Node) => {
    const elements = node instanceof Element ? [node, ...node.querySelectorAll("*")] : [];
    const attributes = elements.flatMap((element) => spoken.map((name) => element.getAttribute(name)));
    const [key] = [node.textContent, ...attributes].join(" ").match(/(MBEZ|TYPES)\.[\w.]+/) ?? [];
    if (key) console.error(`The language key ${key} is showing.`);
  };
  const observer = new MutationObserver((changes) => {
    for (const { addedNodes } of changes) addedNodes.forEach(check);
  });
  observer.observe(document, { childList: true, subtree: true });
}
