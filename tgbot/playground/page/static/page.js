// Connects to the playground and keeps the phones current.

import { translate, words } from "./dom.js";
import { Phone } from "./phone.js";

const RETRY_MS = 1500;

const phones = [];
const waiting = new Map();
let lastTicket = 0;

const options = Object.fromEntries(new URLSearchParams(location.search));
if (options.theme) document.documentElement.dataset.theme = options.theme;

const wanted = encodeURIComponent(options.lang ?? navigator.language);
const socket = new WebSocket(`ws://${location.host}/phones?lang=${wanted}`);
socket.onmessage = ({ data }) => receive(JSON.parse(data));
socket.onclose = () => {
  for (const resolve of waiting.values()) resolve({});
  setTimeout(reloadWhenBack, RETRY_MS);
};

function showLanguages({ language, languages }) {
  document.documentElement.lang = language;
  for (const lang of languages) {
    const link = Object.assign(document.createElement("a"), { lang, hreflang: lang, textContent: lang.toUpperCase() });
    link.href = `?${new URLSearchParams({ ...options, lang })}`;
    link.ariaCurrent = String(lang === language);
    document.querySelector(".languages").append(link);
  }
}

function receive(event) {
  if (event.words) {
    Object.assign(words, event.words);
    translate(document);
    showLanguages(event);
  } else if (event.phones) {
    if (phones.length === 0) addPhones(event.phones);
    phones.forEach((phone, person) => phone.update(event.phones[person]));
  } else {
    waiting.get(event.ticket)?.(event);
    waiting.delete(event.ticket);
  }
}

function request(action) {
  if (socket.readyState !== WebSocket.OPEN) return Promise.resolve({});
  const ticket = ++lastTicket;
  socket.send(JSON.stringify({ ticket, ...action }));
  return new Promise((resolve) => waiting.set(ticket, resolve));
}

function addPhones(people) {
  people.forEach(({ name }, person) => {
    const phone = new Phone(person, name, request);
    phone.tab.onclick = () => pickUp(phone);
    document.querySelector(".phones").append(phone.node);
    document.querySelector(".switcher").append(phone.tab);
    phones.push(phone);
  });
  pickUp(phones[0]);
}

// Chooses the one phone that a narrow window shows.
function pickUp(chosen) {
  for (const phone of phones) {
    phone.node.classList.toggle("in-hand", phone === chosen);
    phone.tab.ariaCurrent = String(phone === chosen);
  }
  chosen.countUnread();
}

async function reloadWhenBack() {
  try {
    await fetch("/");
    location.reload();
  } catch {
    document.querySelector(".offline").hidden = false;
    setTimeout(reloadWhenBack, RETRY_MS);
  }
}
