lobby-wait = Who else is playing? Tap Join!
lobby-add = Add a computer player or a child.
lobby-nobody = Who is playing? Tap Join, or add a child.
lobby-ready = Everyone here? Tap Deal!
lobby-suggest-little-ones = A first game? Try “Little ones”: no points, and a gentle computer.
lobby-secret = secret
lobby-open-hands = 👀 Open hands
lobby-rules = House rules: { $signs }

lobby-ask-seat = Whose seat shall we change?
lobby-ask-level = How well shall { $who } play?
lobby-ask-mascot = { $who }: which animal?
lobby-ask-child = Which child is playing?
lobby-ask-child-or-mascot = Which child is playing? For a new one, pick an animal.
lobby-ask-new-mascot = Let the child pick an animal!
lobby-ask-forget = { $who }: erase this child's name, album and wins for good?
lobby-about-secret = With secret cards, a curtain hides every hand on this phone until it is passed on.
lobby-name-question = { $sign } What is the child's name? Reply to this message.
lobby-name-placeholder = Name
lobby-teammate = Ready? A computer joins the team at the deal!
lobby-little = can't read yet
lobby-all-day = 🕰 Pace: all day
lobby-together =
    🕯 We wake the queens together! { $night ->
        [long] An easy, long
        [short] A hard, short
       *[middle] A medium
    } night: { $count } candles.
lobby-ask-reads = Can { $who } read yet?
lobby-ask-adding = { $who }: how shall we do sums?
lobby-about-adding = The steps go from easy to hard.
lobby-ask-name = { $who }: reply to the question below with a name.
name-taken = Hello, { $who }!
name-not-yours = Only the grown-up who added this child can name them.
name-unusable = I can't show that as a name. Please reply again, with letters.


button-join = 🙋 Join
button-computer = 🤖 + Computer
button-child = 🧒 + Child
button-players = ✏️ Players
button-deal = ▶️ Deal
button-remove = ❌ Remove
button-done = 👌 Done
button-secret-cards = Secret cards
button-name = ✏️ Name
button-mascot = { $sign } Animal
button-forget = 🧹 Forget
button-erase = Erase
button-reads-not = 🧸 Can't read yet
button-reads = 📚 Can read
button-adding = 🧮 Sums: { $step }
button-step =
    { $step ->
        [watch] { $name }: 4 + 2 = 6
        [total] { $name } 4 + 2 = ?
        [missing] { $name } 4 + ? = 6
       *[alone] { $name }: ? + ? = ?
    }
button-no-name = No name

refused-already_playing =
    { $place ->
        [group] The cards are dealt, and you're in! Tap “My cards”.
       *[other] The cards are dealt, and you're in!
    }
refused-full = All five seats are taken.
refused-already_seated = You already have a seat!
refused-join_first = Tap Join first!
refused-too_few = It takes two to play. Add a computer player or a child, or wait for someone.
refused-not_your_seat = You can only change your own seat, or your child's.
refused-mascot_taken = A child already has that animal. Pick another!
refused-too_many_children = I can remember eight children. To add another, seat one of them, then tap ✏️ and Forget.
refused-not_playing = You have no seat in this game. Join the next one!
refused-left_the_game = Your seat is waiting! Tap the 🪑 button with your animal.
refused-take_a_seat = This game has begun, but someone has left a seat: tap its 🪑 button.
refused-seat_is_kept = This seat is kept for a few minutes for whoever left it. Try again soon!
refused-not_your_question = That question is for someone else.
refused-unnamed_twin = You already have a child with this animal and no name. To tell them apart, pick another animal or give a name.
