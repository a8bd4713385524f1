// Small helpers. Text reaches the page only through textContent, never as markup.

export const words = {};

export function translate(root) {
  for (const node of root.querySelectorAll("[data-text]")) node.textContent = words[node.dataset.text];
  for (const node of root.querySelectorAll("[data-label]")) node.ariaLabel = words[node.dataset.label];
}

export function build(template) {
  const node = document.importNode(document.getElementById(template).content.firstElementChild, true);
  translate(node);
  return node;
}

export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

export function setBadge(parent, count) {
  setText(parent.querySelector(".badge"), count ? String(count) : "");
}

export function setQuote(node, { sender, text }) {
  setText(node.firstElementChild, sender);
  setText(node.lastElementChild, text);
}

// Gives `parent` exactly `count` children, keeping those that it has.
export function resize(parent, count, make) {
  while (parent.children.length > count) parent.lastElementChild.remove();
  while (parent.children.length < count) parent.append(make());
  return [...parent.children];
}

const HUES = [205, 340, 28, 145, 265, 180];
const hues = new Map();

// Everyone keeps the same colour on every phone.
export function tint(node, name) {
  if (!hues.has(name)) hues.set(name, HUES[hues.size % HUES.length]);
  node.style.setProperty("--hue", hues.get(name));
}

export function setAvatar(parent, name) {
  tint(parent, name);
  setText(parent.querySelector(".avatar"), [...name][0]);
}
