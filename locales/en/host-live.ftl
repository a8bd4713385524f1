## doctor --live: the steps

host-live-invitation =
    This takes about four minutes. The bot itself must be stopped.
    Add @{ $bot } to a group, with no admin rights. If you can, have a second member's phone at hand, the oldest there is.
    Then send this in the group:

    /check@{ $bot } { $code }
host-live-step-begin = Step 1 of 5. Keep the group open on your phone, and tap “{ host-live-button-begin }”.
host-live-step-look = Step 2 of 5. A new message should be in the group, with the button “{ host-live-button-seen }”. Tap it.
host-live-step-other-phone = Step 3 of 5. Open the group on the second phone, and answer there. Does it show the message with a padlock that the first phone got?
host-live-step-look-again = The second phone should now have a message of its own. Tap “{ host-live-button-seen }” on it.
host-live-step-lock = Step 4 of 5. On the first phone, tap “{ host-live-button-ready }”. When a message with “{ host-live-button-old }” comes, lock the phone without tapping it, and count to thirty.
host-live-step-unlock = Unlock the phone, and tap the button of the newest message with a padlock.
host-live-step-limits = Step 5 of 5. On the first phone, tap “{ host-live-button-finish }”.
host-live-step-wait = Thank you! The rest needs no taps, and takes a little over a minute.
host-live-nearly-done = Nearly done. The report will be in the terminal.

host-live-button-begin = Begin
host-live-button-seen = I see it
host-live-button-unseen = There is no such button
host-live-button-hidden = No, it does not
host-live-button-leaked = Yes, it does
host-live-button-alone = I have no second phone
host-live-button-ready = Ready
host-live-button-old = Old button
host-live-button-new = New button
host-live-button-dead = I tapped, and nothing happened
host-live-button-finish = Check the limits

host-live-only-you = 🔒 For your eyes only
host-live-edit-number = 🔒 Edit { $number }
host-live-edit-age = 🔒 Late edit { $seconds }
host-live-wrong-phone = This step is for the other phone.

## The report

host-live-report = The report. It holds nothing personal. An ephemeral message is one that a single member of a group sees.
host-live-finding = - { $question } { $answer }
host-live-detailed = { $answer } ({ $detail })
host-live-answer-yes = Yes
host-live-answer-no = No
host-live-answer-untested = Untested

host-live-question-members = May a bot that is no admin look a member up?
host-live-question-sent = Does the server send ephemeral messages?
host-live-question-shown = Does your phone show one, and its edits?
host-live-question-secret = Is it hidden from the second phone?
host-live-question-old-phone = Does the second phone show its own?
host-live-question-after-answer = Can one be sent after the tap is answered?
host-live-question-picture = Can a text one become a picture, by a public message's file id?
host-live-question-upload = Can an edit upload a new picture?
host-live-question-file-id = Does that picture's file id work in a public message?
host-live-question-animation = Does an animation stay sharp?
host-live-question-old-button = Does a tap on an out-of-date button arrive?
host-live-question-counted = Do they count toward a group's 20 messages a minute?
host-live-question-editable = May a bot that is no admin go on editing one?
host-live-question-deleted = Is an edit of a deleted one refused?
host-live-question-expiry = When do they expire?

host-live-said = Telegram: { $words }
host-live-no-method = the server has no such method
host-live-posted-openly = it posted one for everyone, as servers before Bot API 10.3 do
host-live-bot-is-admin = the bot is an admin of this group
host-live-width = it came back { $width } px wide
host-live-no-old-button = the phone did not keep the old button
host-live-takes-days = that takes days
host-live-too-slow = the calls were too slow to tell
host-live-own-limit = they have a limit of their own, which came after edit { $count }
host-live-worked-after = it still could after { $seconds } s
host-live-refused-after = refused after { $seconds } s; { $said }

host-live-leak = Warning: others in a group can see a player's cards. Play in private chats, or with open hands.
host-live-use-private = Whoever sees no cards in a group can tap “{ button-private-cards }” under the table.
host-live-stored = Saved: for a day the bot will allow for that limit. After that it finds it again by itself.
host-live-not-stored = The result could not be saved in the store. The bot will find the limit by itself.
host-live-messages-left = Some of the check's messages could not be removed. They are harmless.
host-live-cut-short = The check was cut short: { $cause }

## What stops the check

host-live-bot-running = The bot is running somewhere. Stop it, and try again.
host-live-other-webhook = The bot has a webhook that is not WEBHOOK_URL. Stop the copy that uses it, start and stop the bot here, and try again.
host-live-backlog = Too many messages are waiting for the bot. Run it for a minute, stop it, and try again.
host-live-timed-out = Nothing came from the group for three minutes. Try again.
host-live-check-rights = Let the bot send messages and photos in that group.
