## Answers that any tap may get: at most 200 characters

toast-hand = Your cards are just below. Nothing there? Tap “Cards in private chat”.
toast-hand-refused = Telegram won't show your cards here. Tap “Cards in private chat” instead.
toast-hand-wait = Telegram asks us to slow down. Try again in a minute, or tap “Cards in private chat”.
toast-group-cards = Tap “My cards” in the group to see them there.
toast-out-of-date = These cards were out of date, so fresh ones are coming. Nothing changes? Tap “My cards”.
toast-counted = Got it! The screen will catch up in a moment.
toast-counted-throttled = Got it! Telegram is slowing this chat down. “Cards in private chat” is quicker.
toast-saved = Saved!
toast-language = We play in English now!
toast-muted = I'm not allowed to write in this chat. Please ask an admin to let me, then send /table.
toast-gone = That game is over. Send /play for a new one!
toast-unknown = That button is too old. Send /table to see the game.
toast-try-again = Oops, that tap didn't count. Please try again in a moment.
toast-updating = The bot is being updated. Your game is safe: try again in a few minutes.
toast-admins-only = Only an admin can answer for the whole chat.
refused-stale =
    { $place ->
        [group] The game has moved on. No new buttons? Tap “My cards”.
       *[other] That button is out of date. Try the newest ones!
    }
