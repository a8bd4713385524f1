// The foot of a chat: the input, the command menu, the reply box and the Start button.

import { build, resize, setQuote, setText, words } from "./dom.js";

export class Composer {
  #say;
  #commands = [];
  #suffix = "";
  #menuOpen = false;
  #replyTo = null;
  #lastPrompt = 0;

  constructor(foot, say) {
    this.#say = say;
    this.form = foot.querySelector(".compose");
    this.input = foot.querySelector("input");
    this.menu = foot.querySelector(".menu");
    this.menuButton = foot.querySelector(".menu-button");
    this.replying = foot.querySelector(".replying");
    this.start = foot.querySelector(".start");

    this.start.onclick = () => say("/start");
    this.input.oninput = () => this.#showMenu(false);
    this.menuButton.onclick = () => this.#showMenu(this.menu.hidden);
    this.replying.querySelector("button").onclick = () => this.#reply(null);
    this.form.onsubmit = (event) => {
      event.preventDefault();
      if (this.input.value.trim()) this.#send(this.input.value, this.#replyTo?.serial);
    };
    this.#reply(null);
  }

  update({ started, menu, command_suffix: suffix, messages }) {
    this.start.hidden = started;
    this.form.hidden = !started;
    this.#commands = menu;
    this.#suffix = suffix;
    this.menuButton.hidden = menu.length === 0;
    this.#showMenu(this.#menuOpen);

    const prompt = messages.findLast((message) => message.prompt || message.mine);
    if (prompt?.prompt && prompt.serial > this.#lastPrompt) {
      this.#lastPrompt = prompt.serial;
      this.#reply(prompt);
    } else if (this.#replyTo && !messages.some(({ serial }) => serial === this.#replyTo.serial)) {
      this.#reply(null);
    }
  }

  // In a group, Telegram adds the bot's name to a command that is tapped rather than typed.
  command(text) {
    this.#send(text.includes("@") ? text : text + this.#suffix);
  }

  closeMenu() {
    this.#showMenu(false);
  }

  #send(text, serial) {
    this.#say(text, serial);
    this.input.value = "";
    this.#reply(null);
    this.closeMenu();
  }

  #reply(message) {
    this.#replyTo = message;
    this.replying.hidden = !message;
    this.input.placeholder = message?.prompt.placeholder || words["playground-message"];
    if (message) setQuote(this.replying.querySelector(".quote"), message);
  }

  // Shows every command when `open`, and otherwise those that begin with what is typed.
  #showMenu(open) {
    this.#menuOpen = open;
    const typed = this.input.value.toLowerCase();
    const offered = this.#commands.filter(([name]) => open || (typed && `/${name}`.startsWith(typed)));
    this.menu.hidden = offered.length === 0;
    resize(this.menu, offered.length, () => build("command")).forEach((row, index) => {
      const [name, description] = offered[index];
      setText(row.querySelector(".name"), `/${name}`);
      setText(row.querySelector(".description"), description);
      row.onclick = () => this.command(`/${name}`);
    });
  }
}
