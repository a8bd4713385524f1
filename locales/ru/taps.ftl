## Answers to a tap that was aimed at another screen: at most 200 characters

toast-look-again = 👀 Кнопки поменялись! Посмотри и нажми ещё раз.
