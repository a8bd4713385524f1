## /stop

stop-question =
    { $which ->
        [lesson] Stop the lesson? Next time it starts from the beginning.
        [group] Stop the game in “{ $title }” for everyone? It will have no winner.
        [lobby] Close this table? The cards are not dealt yet.
       *[here] Stop the game in this chat? It will have no winner.
    }
stop-anew-question = A game here is not finished. Give it up and start a new one?
stop-players = Playing: { $who }
stop-done = 🛑 Stopped.
stop-cancelled = ▶️ We play on!
stop-kept = The game stays as it is.
stop-paused = ⏸ The game stays as it is, paused.
stop-in-use = The players are back, so the game goes on.
button-stop = 🛑 Stop
button-give-up-game = Give it up, start anew
button-play-on = ▶️ Play on

notice-stopped = 🛑 The game has been stopped, with no winner.
notice-lobby-replaced = A new table is open in place of the one that was waiting. To play, tap Join.
notice-unseated = { $who }: this seat has been freed. To play, take a seat again before the deal.
button-stay = Stay
leave-question = { $who }: leave the game? You can come back while the seat is free.
toast-asked = Please answer the question below.
toast-question-over = That question is over. Nothing has changed.
toast-left = To come back, tap the 🪑 button with your animal.
toast-stayed = You stay in the game!
toast-rematch-open = The next game is on the table below!
toast-players-only = Only players and admins can stop the game.
