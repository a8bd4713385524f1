# Пол игрока неизвестен: глаголы только в настоящем времени, имена только в именительном падеже.
# К тому, кто держит карты, обращаемся на «ты», ко всем сразу и к родителям — на «вы».
# Королев убаюкивают или укладывают спать: «усыпить» рядом с кошками и собаками звучит страшно.

## Стол

awaited-turn = 👉 Ходит { $who }
awaited-bed = 👉 { $who } выбирает кроватку
awaited-knight = 👉 { $who } думает, что делать с Рыцарем
awaited-potion = 👉 { $who } думает, что делать с зельем
table-tap-hand = Нажмите «Мои карты».
table-paused = ⏸ Игра на паузе и вас подождёт.
table-resting = За столом никого нет. Игра подождёт.
table-hands-refused = Здесь карты не показать. Нажмите «Карты в личном чате».
table-unreachable = { $signs } Запустите меня в личном чате или нажмите «Мои карты».
progress-queens = { $count } из { $goal }
# Очки всегда делятся на пять, поэтому форма одна.
progress-points = { $count } очков из { $goal }
progress-night = 🕯 Свечек: { $candles } · 💤 Спят: { $asleep }
open-hand = ↳ { $cards }
asleep = 💤 Кроватки: { $beds }
seat-minded = { $who } 💻
stand-in = 💻 Компьютер за { mascot-acc } { $sign }
notice-reminder = ⏰ { $who }, твой ход!

button-hand = 🎴 Мои карты
button-private-cards = ✉️ Карты в личном чате
button-stand-in = 🤖 Пусть пока играет компьютер
button-take-seat = 🪑 Занять место { $sign }
button-take-a-seat = 🪑{ $sign }
button-pause = ⏸ Пауза
button-resume = ▶️ Играем
button-leave = 🚪 Выйти
