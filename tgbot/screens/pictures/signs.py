"""The emoji that stand for things on buttons and in captions. Each is echoed by a drawing.

A sign must stand out on a button of any colour, and be old enough for an old phone to have it.
"""

CARDS = {"king": "👑", "knight": "🐴", "dragon": "🔥", "potion": "😴", "wand": "✨", "jester": "🤡"}
QUEENS = {
    "rose": "🌹",
    "cake": "🎂",
    "rainbow": "🌈",
    "starfish": "⭐",
    "moon": "🌙",
    "sunflower": "🌻",
    "ladybug": "🐞",
    "peacock": "🦚",
    "cat": "🐱",
    "dog": "🐶",
    "pancake": "🥞",
    "heart": "💖",
    "book": "📚",
    "butterfly": "🦋",
    "strawberry": "🍓",
    "ice_cream": "🍧",
}
CHARACTERS = {
    "fox": "🦊",
    "bear": "🐻",
    "bunny": "🐰",
    "frog": "🐸",
    "owl": "🦉",
    "chick": "🐣",
    "robot": "🤖",
    "wizard": "🧙",
    "unicorn": "🦄",
}
RULES = {
    "number_pairs_only": "👯",
    "both_sides": "↔️",
    "products": "🔢",
    "runs": "📶",
    "queens_only": "👸",
    "peaceful": "☮️",
    "deluxe": "🎁",
    "together": "🕯",
}
MEDALS = {
    "wakings": "⏰",
    "sums": "🧮",
    "pairs": "🍒",
    "knight": CARDS["knight"],
    "dragon": CARDS["dragon"],
    "potion": CARDS["potion"],
    "wand": CARDS["wand"],
    "jester": CARDS["jester"],
    "swaps": "🔄",
    "company": "🤗",
}
