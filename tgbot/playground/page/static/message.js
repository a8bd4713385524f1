// One bubble and its inline keyboard. An edit touches only what changed, so nothing flickers.

import { build, resize, setAvatar, setQuote, setText } from "./dom.js";
import { formatted } from "./text.js";

export class MessageView {
  #actions;
  #text;
  #photoUrl;

  constructor(message, actions) {
    this.#actions = actions;
    this.serial = message.serial;
    this.node = build("message");
    for (const kind of ["mine", "service", "ephemeral"]) this.node.classList.toggle(kind, message[kind]);
    setAvatar(this.node, message.sender);
    setText(this.#part(".sender"), message.sender);
    const clock = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
    setText(this.#part("time"), new Date(message.date * 1000).toLocaleTimeString([], clock));
    this.#part(".photo").onclick = ({ target }) => enlarge(target.src);
    if (message.quote) {
      setQuote(this.#part(".quote"), message.quote);
      this.#part(".quote").hidden = false;
    }
  }

  update({ text, entities, photo, keyboard, caption_above: captionAbove }) {
    const version = JSON.stringify([text, entities]);
    if (version !== this.#text) {
      this.#text = version;
      this.#part(".text").replaceChildren(formatted(text, entities, this.#actions));
    }
    this.node.classList.toggle("pictured", Boolean(photo));
    this.node.classList.toggle("wordless", !text);
    this.node.classList.toggle("caption-above", Boolean(photo && text && captionAbove));
    if (photo && photo.url !== this.#photoUrl) this.#showPhoto(photo);
    const rows = resize(this.#part(".keyboard"), keyboard.length, () => document.createElement("div"));
    rows.forEach((row, index) => {
      const keys = resize(row, keyboard[index].length, () => this.#newKey());
      keys.forEach((key, place) => label(key, keyboard[index][place]));
    });
  }

  #part(selector) {
    return this.node.querySelector(selector);
  }

  async #showPhoto({ url, width, height }) {
    const image = this.#part(".photo");
    this.#photoUrl = url;
    this.node.style.setProperty("--ratio", width / height);
    if (!image.hidden) {
      // The old picture stays until the new one is ready.
      const next = Object.assign(new Image(), { src: url });
      await next.decode().catch(() => {});
      if (url !== this.#photoUrl) return;
    }
    Object.assign(image, { src: url, width, height, hidden: false });
  }

  #newKey() {
    const key = Object.assign(document.createElement("button"), { type: "button", className: "key" });
    key.onclick = async () => {
      if (key.dataset.url) return this.#actions.follow(key.dataset.url);
      key.classList.add("busy");
      await this.#actions.tap(this.serial, key.dataset.callback);
      key.classList.remove("busy");
    };
    return key;
  }
}

function enlarge(src) {
  const viewer = document.querySelector(".viewer");
  viewer.firstElementChild.src = src;
  viewer.onclick = () => viewer.close();
  viewer.showModal();
}

function label(key, { text, callback_data: callback, url, style }) {
  setText(key, text);
  for (const [name, value] of Object.entries({ callback, url, style })) {
    if (value) key.dataset[name] = value;
    else delete key.dataset[name];
  }
}
