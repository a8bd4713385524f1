## /stop

stop-question =
    { $which ->
        [lesson] Stop the lesson? Next time it starts from the beginning.
        [group] Stop the game in “{ $title }” for everyone? It can't be finished later.
        [lobby] Close this table? The cards are not dealt yet.
       *[here] Stop the game? It can't be finished later.
    }
stop-anew-question = A game here is not finished. Give it up and start a new one?
stop-players = Playing: { $who }
stop-done =
    { $which ->
        [lesson] 🎓 The lesson is over.
        [lobby] 🛑 The table is closed.
       *[here] 🛑 The game is stopped.
    }
stop-cancelled = ▶️ We play on!
stop-kept = The game stays as it is.
stop-paused = ⏸ The game stays as it is, paused.
stop-in-use = The players are back, so the game goes on.
button-stop = 🛑 Stop
button-give-up-game = Give it up, start anew
button-play-on = ▶️ Play on

notice-stopped = 🛑 The game has been stopped.
notice-unseated = Your seat has been freed. Want to play? Sit down again before the deal!
notice-turn = 👉 { $who }, your turn! There's no hurry.
button-stay = Stay
button-keep = Leave it paused
button-sit-down = 🪑 Sit down
leave-question = { $who }: leave the game? You can come back while the seat is free.
toast-asked = Please answer the question below.
toast-question-over = That question is over. Nothing has changed.
toast-left = To come back, tap the 🪑 button with your animal.
toast-stayed = You stay in the game!
toast-rematch-open = The next game is on the table below!
toast-players-only = Only players and admins can stop the game.
toast-seated = You're in! Tap “My cards”.
seat-question = Take the seat { $sign } for the rest of the game? Its player won't be able to come back.
