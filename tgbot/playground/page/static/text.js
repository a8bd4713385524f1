// Telegram's entities as elements. They count UTF-16 units, as JavaScript strings do.

const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
  expandable_blockquote: "blockquote",
};

// `entities` are sorted with each one before those inside it.
export function formatted(text, entities, actions) {
  const root = document.createDocumentFragment();
  const open = [{ node: root, end: text.length }];
  let position = 0;

  function writeUpTo(offset) {
    while (open.length > 1 && open.at(-1).end <= offset) write(open.pop(), offset);
    write(open.at(-1), offset);
  }

  function write({ node, end }, offset) {
    const stop = Math.min(end, offset);
    node.append(text.slice(position, stop));
    position = stop;
  }

  for (const entity of entities) {
    writeUpTo(entity.offset);
    const end = Math.min(entity.offset + entity.length, open.at(-1).end);
    const node = element(entity, text.slice(entity.offset, end), actions);
    open.at(-1).node.append(node);
    open.push({ node, end });
  }
  writeUpTo(text.length);
  return root;
}

function element({ type, url }, covered, actions) {
  const action = {
    bot_command: () => actions.command(covered),
    url: () => actions.follow(covered),
    text_link: () => actions.follow(url),
  }[type];
  const node = document.createElement(action ? "a" : (TAGS[type] ?? "span"));
  node.dataset.entity = type;
  if (type === "expandable_blockquote") node.onclick = () => node.classList.toggle("expanded");
  if (action) {
    node.href = "#";
    node.onclick = (event) => {
      event.preventDefault();
      action();
    };
  }
  return node;
}
