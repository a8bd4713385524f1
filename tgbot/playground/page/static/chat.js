// One chat on one phone, with its row in the chat list.

import { Composer } from "./composer.js";
import { build, setAvatar, setBadge, setText, words } from "./dom.js";
import { MessageView } from "./message.js";

const NEAR_END = 40;
// A message that comes this soon after a tap is taken for its answer.
const ANSWER_MS = 2000;

export class ChatView {
  #views = new Map();
  #messages = [];
  #readUpTo = 0;
  #following = true;
  #scrollTop = 0;
  #tappedAt = 0;

  constructor(kind, act) {
    this.node = build("chat");
    this.row = build("chat-row");
    this.node.classList.add(kind);
    this.row.classList.add(kind);
    this.history = this.node.querySelector(".history");
    this.toLatest = this.node.querySelector(".to-latest");
    this.composer = new Composer(this.node.querySelector(".foot"), (text, serial) => act("say", text, serial));
    this.actions = {
      command: (text) => this.composer.command(text),
      follow: (url) => act("follow", url),
      tap: (serial, data) => {
        this.#tappedAt = Date.now();
        return act("tap", data, serial);
      },
    };

    this.history.onclick = () => this.composer.closeMenu();
    this.history.onscroll = () => this.#noteScroll();
    this.toLatest.onclick = () => this.#follow();
    const observer = new ResizeObserver(() => this.#following && this.#follow());
    observer.observe(this.history);
    observer.observe(this.node.querySelector(".feed"));
  }

  get unread() {
    return this.#messages.filter(({ serial, mine, service }) => serial > this.#readUpTo && !mine && !service).length;
  }

  markRead() {
    this.#readUpTo = Math.max(this.#readUpTo, this.#messages.at(-1)?.serial ?? 0);
  }

  showUnread(elsewhere) {
    setBadge(this.row, this.unread);
    setBadge(this.node.querySelector(".back"), elsewhere);
  }

  update(chat) {
    for (const parent of [this.row, this.node.querySelector(".bar")]) {
      setAvatar(parent, chat.title);
      setText(parent.querySelector(".title"), chat.title);
    }
    const last = chat.messages.at(-1);
    setText(this.row.querySelector(".preview"), last ? last.text || words["playground-photo"] : chat.subtitle);
    setText(this.node.querySelector(".subtitle"), chat.subtitle);
    setText(this.node.querySelector(".about p"), chat.about);
    this.node.querySelector(".about").hidden = !chat.about;
    this.composer.update(chat);
    this.#showMessages(chat.messages);
  }

  #showMessages(messages) {
    this.#messages = messages;
    const serials = new Set(messages.map((message) => message.serial));
    for (const [serial, view] of this.#views) {
      if (!serials.has(serial)) {
        view.node.remove();
        this.#views.delete(serial);
      }
    }
    for (const message of messages) {
      if (!this.#views.has(message.serial)) {
        this.#views.set(message.serial, new MessageView(message, this.actions));
        this.node.querySelector(".messages").append(this.#views.get(message.serial).node);
        // Someone reading further up is left there, unless they asked for this message.
        this.#following ||= message.mine || Date.now() - this.#tappedAt < ANSWER_MS;
      }
      this.#views.get(message.serial).update(message);
    }
    if (this.#following) this.#follow();
  }

  #follow() {
    this.#following = true;
    this.toLatest.hidden = true;
    this.history.scrollTop = this.history.scrollHeight;
    this.#scrollTop = this.history.scrollTop;
  }

  // Only scrolling up stops the following: a message that grows also moves the end away.
  #noteScroll() {
    const { scrollTop, scrollHeight, clientHeight } = this.history;
    if (scrollHeight - scrollTop - clientHeight < NEAR_END) this.#following = true;
    else if (scrollTop < this.#scrollTop) this.#following = false;
    this.#scrollTop = scrollTop;
    this.toLatest.hidden = this.#following;
  }
}
