## Knocking, and /guests

knock-heard = 🚪 This is one family's own bot. If they let you in, I will write here.
not-allowed = This is a family's own bot. In the family? Join a game in its group first. If the bot is yours, run its setup again to let this chat in, or add the chat to ALLOWED_CHATS: { $chat }

knock-person = 🚪 { $who } is knocking. Let them in?
    .effect = They could then play with me in private. Anyone can take any name, so let in only those you expect.
knock-group = 🚪 The group { $name } is knocking. Let it in?
    .effect = { $who } is asking. Everyone in that group could then play, there and in private.
knock-is-in = ✅ { $name } may play.
knock-is-out = 🚫 { $name } stays outside, and I will not ask again.
knock-see-guests = Everyone who has knocked: /guests
knock-lapsed = This knock is no longer waiting. Everyone who has knocked: /guests
knock-guests = 🚪 Guests
    .none = Nobody has knocked. When someone new writes to me, or adds me to a group, I will ask you here.
    .how =
        ✅ may play · 🚫 may not · 🚪 waiting
        Tap a name to let them in, or to take it back.
button-let-in = Let in
button-keep-out = No
button-shut-out = Take it back
