// Connects to the playground and keeps the phones current.

import { translate, words } from "./dom.js";
import { Phone } from "./phone.js";

const RETRY_MS = 1500;

const phones = [];
const waiting = new Map();
let lastTicket = 0;

const language = chooseLanguage();
const socket = new WebSocket(`ws://${location.host}/phones?lang=${language}`);
socket.onmessage = ({ data }) => receive(JSON.parse(data));
socket.onclose = () => {
  for (const resolve of waiting.values()) resolve({});
  setTimeout(reloadWhenBack, RETRY_MS);
};

function chooseLanguage() {
  const links = [...document.querySelectorAll(".languages a")];
  const wanted = new URLSearchParams(location.search).get("lang") ?? navigator.language.slice(0, 2);
  const link = links.find(({ hreflang }) => hreflang === wanted) ?? links[0];
  link.ariaCurrent = "true";
  document.documentElement.lang = link.hreflang;
  return link.hreflang;
}

function receive(event) {
  if (event.words) {
    Object.assign(words, event.words);
    translate(document);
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
