## /learn

lesson-in-private = 🎓 The lesson takes three minutes, in our private chat.
lesson-watch = Watch, it's Pip's turn!
lesson-king = The queens are asleep: tap your King 👑 to wake one!
lesson-bed = Tap bed 3 to see who sleeps there.
lesson-first_queen = She's yours, and now it's Pip's turn!
lesson-sum = A sum swaps three cards at once: tap 3 + 1 = 4.
lesson-sum-asked = Your numbers make a sum: tap 3 + 1 and count!
lesson-new_cards = Three new cards for you!
lesson-dragon = A Knight wants your queen: call your Dragon 🔥!
lesson-knight = Now send your own Knight 🐴 to fetch Pip's queen.
lesson-potion = Tap your Potion 😴 to send Pip's queen back to bed.
lesson-wand = Pip has a Potion too: wave your Wand ✨!
lesson-jester = Tap the Jester 🤡 for a surprise.
lesson-count = The count ends on you, so wake a queen: tap bed 5.
lesson-rose = The Rose Queen lets you pick another bed: tap bed 7.
lesson-rivals = You have the Cat Queen, so the Dog Queen won't come.
lesson-last_king = Just 20 points to go: tap your King 👑!
lesson-last_bed = Just 20 points to go: tap bed 9!
lesson-who = 🎓 Who is learning?
lesson-goal = Wake the queens: 5 queens or 50 points win the game!
lesson-pair = Two of the same go together: tap 5 and 5.
lesson-single = Nothing goes together, so swap one number: tap the 6.
lesson-hint = Whenever you're not sure, tap the hint 💡
lesson-hinted = The hint turns a good button green: tap your King 👑!
lesson-stopped = The lesson is over. Send /learn to take it again.
lesson-won = Fifty points! Now you know every card. Ready for a real game?
lesson-left = 🎓 The lesson will wait for you where you left it.

button-learn = 🎓 Learn in 3 minutes
button-continue-lesson = 🎓 Go on with the lesson
button-leave-lesson = 🚪 Leave the lesson
