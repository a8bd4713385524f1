// One person's phone: a chat list, two chats, toasts and alerts.

import { ChatView } from "./chat.js";
import { build, setBadge, setText, tint } from "./dom.js";

const TOAST_MS = 2500;
const TOAST_MS_PER_CHARACTER = 30;

export class Phone {
  #person;
  #request;
  #chats = new Map();
  #open;
  #toastTimer;

  constructor(person, name, request) {
    this.#person = person;
    this.#request = request;
    this.node = build("phone");
    this.node.dataset.person = person;
    this.tab = build("tab");
    tint(this.node, name);
    setText(this.node.querySelector(".owner"), name);
    setText(this.tab.querySelector(".name"), name);

    this.list = this.node.querySelector(".chat-list");
    for (const kind of ["group", "private"]) {
      const chat = new ChatView(kind, (verb, value, serial) => this.#act(kind, verb, value, serial));
      chat.row.onclick = () => this.#show(kind);
      chat.node.querySelector(".back").onclick = () => this.#show(null);
      this.list.append(chat.row);
      this.list.after(chat.node);
      this.#chats.set(kind, chat);
    }
    this.alert = this.node.querySelector(".alert");
    this.alert.onclick = () => (this.alert.hidden = true);
    this.#show("group");
  }

  update({ chats }) {
    for (const [kind, chat] of this.#chats) chat.update(chats[kind]);
    this.countUnread();
  }

  countUnread() {
    // In a narrow window, a phone that is put away reads nothing.
    if (this.node.offsetParent) this.#chats.get(this.#open)?.markRead();
    const total = [...this.#chats.values()].reduce((sum, chat) => sum + chat.unread, 0);
    for (const chat of this.#chats.values()) chat.showUnread(total - chat.unread);
    setBadge(this.tab, total);
  }

  // Opens a chat, or the chat list for null.
  #show(open) {
    this.#open = open;
    this.list.inert = open !== null;
    for (const [kind, chat] of this.#chats) chat.node.classList.toggle("open", kind === open);
    this.countUnread();
  }

  async #act(chat, verb, value, serial) {
    const outcome = await this.#request({ person: this.#person, chat, verb, value, serial });
    const text = outcome.text || outcome.error;
    if (text && outcome.alert) this.#showAlert(text);
    else if (text) this.#showToast(text);
    if (outcome.open) this.#show(outcome.open);
    if (outcome.url) await this.#act(chat, "follow", outcome.url);
  }

  #showAlert(text) {
    setText(this.alert.querySelector("p"), text);
    this.alert.hidden = false;
    this.alert.querySelector("button").focus({ preventScroll: true });
  }

  #showToast(text) {
    const toast = this.node.querySelector(".toast");
    setText(toast, text);
    toast.hidden = false;
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => (toast.hidden = true), TOAST_MS + TOAST_MS_PER_CHARACTER * text.length);
  }
}
