# Пол игрока неизвестен: глаголы только в настоящем времени, имена только в именительном падеже.
# К тому, кто держит карты, обращаемся на «ты», ко всем сразу и к родителям — на «вы».

## Сбор игроков

lobby-title = 👑 Спящие королевы
lobby-wait = Кто играет? Жмите «Я играю»! За столом пять мест.
lobby-add = Добавьте компьютер или ребёнка.
lobby-ready = Все в сборе? Жмите «Раздать карты»!
lobby-child = ребёнок
lobby-secret = карты в секрете
lobby-own-sums = ищет суммы
lobby-open-hands = 👀 Играем в открытую
lobby-about-person = ✏️ { $who }: выберите зверька и как играть.
lobby-about-computer = ✏️ { $who }: выберите уровень игры.
lobby-forget-question = { $who }: стереть имя, альбом и победы насовсем?
lobby-name-question = { $mascot } Как зовут ребёнка? Напишите в ответ на это сообщение.
lobby-name-placeholder = Имя

button-join = 🙋 Я играю
button-computer = 🤖 Добавить компьютер
button-child = 👶 + Ребёнок
button-other-language = 🌐 English
button-little-ones = 🧸 Правила для малышей
button-deal = ▶️ Раздать карты
button-remove = ❌ Убрать
button-free-seat = ❌ Из-за стола
button-done = ✅ Готово
button-ready-sums = 🔄 Готовые суммы
button-own-sums = 🔄 Суммы ищу я
button-together = 🔄 Играем вместе
button-secret-cards = 🔄 Карты в секрете
button-kid-name = ✏️ Имя
button-kid-swap = 👶 Другой
button-kid-forget = 🗑 Удалить профиль ребёнка
button-forget-child-yes = 🗑 Стереть

## Стол

awaited-turn = 👉 Ходит { $who }
awaited-bed = 👉 { $who } выбирает кроватку
awaited-dragon = 👉 { $who } отвечает Рыцарю
awaited-wand = 👉 { $who } отвечает на Сонное зелье
table-tap-hand = Нажмите «Мои карты».
table-tap-bed = Нажмите на кроватку. Кто же там спит?
table-paused = ⏸ Пауза. Игра вас подождёт.
table-may-stand-in = Заждались? Этот ход может сделать компьютер.
table-hands-refused = Здесь карты не показать: нажмите «Карты в личном чате».
table-unreachable = { $mascots } Откройте чат со мной и нажмите «Начать» или нажмите «Мои карты».
progress-queens = 👸 { $count }/{ $goal }
progress-points = { $count }/{ $goal } очков
open-hand = ↳ { $cards }
asleep = 💤 Кроватки: { $beds }

button-hand = 🎴 Мои карты
button-private-cards = ✉️ Карты в личном чате
button-stand-in = 🤖 Пусть сходит компьютер
button-take-seat = 🪑 Занять место { $mascot }
button-pause = ⏸ Пауза
button-resume = ▶️ Играем
button-leave = 🚪 Выйти

## Что было за последний круг

story-king = { $who } зовёт { $king } 👑
story-king-woke = { $who } и { $king } будят { $queen_acc }
story-woke = { $who } будит { $queen_acc }
story-rose-woke = { $who } будит ещё и { $queen_acc }
story-quarrel = { $who } находит { $queen_acc } в кроватке { $bed }. Кошки с собаками не дружат, и она спит дальше.
story-knight = { $who } зовёт Рыцаря ⚔️ Он хочет увезти { $queen_acc }
story-potion = { $who } варит зелье 🧪 Оно может усыпить { $queen_acc }
story-dragon = { $other } зовёт Рыцаря, а { $who } — Дракона 🐉 { $queen } остаётся дома!
story-wand = { $other } варит зелье, а { $who } машет палочкой 🪄 { $queen } не спит!
story-stolen = { $who } зовёт Рыцаря ⚔️ и { $other } отдаёт { $queen_acc }
story-slept = { $who } варит зелье 🧪 и { $other } укладывает { $queen_acc } в кроватку { $bed }
story-jester-card = { $who } зовёт Шута 🃏 Он дарит карту: { $card }. Ещё ход!
story-jester-count = { $who } зовёт Шута 🃏 Выпадает { $number }! Считаем: { $count }
story-discard = { $who } сбрасывает { $cards }
story-pair = { $who } сбрасывает пару: { $cards }
story-own-sum = { $who } считает без ошибки: { $cards } 🎉
story-remark = 💬 { $who }: «{ $remark }»

## Итог

result-winners =
    { $count ->
        [1] 🏆 Побеждает { $who }!
       *[other] 🏆 Победу делят { $who }!
    }
praise-winner = ↳ Ура-ура-ура!
praise-woken =
    { $count ->
        [one] ↳ { $count } королева говорит спасибо за доброе утро!
        [few] ↳ { $count } королевы говорят спасибо за доброе утро!
       *[many] ↳ { $count } королев говорят спасибо за доброе утро!
    }
praise-sums =
    { $count ->
        [one] ↳ { $count } сумма — отличный счёт!
        [few] ↳ { $count } суммы — отличный счёт!
       *[many] ↳ { $count } сумм — отличный счёт!
    }
praise-anyone =
    { $variant ->
        [0] ↳ Отличная игра!
        [1] ↳ Королевам с тобой весело!
        [2] ↳ Настоящий друг королевства!
        [3] ↳ Вот это смелость!
       *[4] ↳ С тобой здорово играть!
    }
ended-stopped = Игра остановлена. Королевы спят дальше 💤
ended-deserted = Все разошлись, игра окончена. Королевы спят дальше 💤

button-again = 🔁 Ещё раз
button-other-players = 👥 Сменить игроков
