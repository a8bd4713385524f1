## Answers to a tap that was aimed at another screen: at most 200 characters

toast-look-again = 👀 New buttons! Have a look, then tap again.
