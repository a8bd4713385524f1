# Пол игрока неизвестен: глаголы только в настоящем времени, имена только в именительном падеже.
# К тому, кто держит карты, обращаемся на «ты», ко всем сразу и к родителям — на «вы».
# Королев убаюкивают или укладывают спать: «усыпить» рядом с кошками и собаками звучит страшно.

## Сбор игроков

lobby-title = 👑 Спящие королевы
lobby-wait = Кто ещё с нами? Нажмите «Я играю»! Можно добавить компьютер или ребёнка.
lobby-add = Добавьте компьютер или ребёнка.
lobby-ready = Все в сборе? Раздаём карты!
lobby-child = ребёнок
lobby-secret = карты в секрете
lobby-own-sums = ищет суммы
lobby-open-hands = 👀 Играем в открытую
lobby-about-person = { $who }: выберите зверька.
lobby-about-sums = «Ищу суммы» — без готовых ответов.
lobby-about-secret = «Секрет» — карты скрыты, пока не передадите телефон.
lobby-about-computer = Как будет играть { $who }? Выберите уровень и раздайте карты.
lobby-forget-question = { $who }: стереть имя, альбом и победы насовсем?
lobby-name-question = { $mascot } Как зовут ребёнка? Напишите в ответ на это сообщение.
lobby-name-placeholder = Имя

button-join = 🙋 Я играю
button-computer = 🤖 + Компьютер
button-child = 🧒 + Ребёнок
button-little-ones = 🧸 Для малышей
button-deal = ▶️ Раздать карты
button-remove = ❌ Убрать
button-free-seat = ❌ Убрать
button-done = 👌 Готово
button-own-sums = Ищу суммы
button-secret-cards = Секрет
button-kid-name = ✏️ Имя
button-kid-swap = 🔄 Другой
button-kid-forget = 🗑 Забыть
button-forget-child-yes = 🗑 Стереть

## Стол

awaited-turn = 👉 Ходит { $who }
awaited-bed = 👉 { $who } выбирает кроватку
awaited-dragon = 👉 { $who } защищается от Рыцаря
awaited-wand = 👉 { $who } защищается от зелья
table-tap-hand = Нажмите «Мои карты».
table-tap-bed = Нажмите на кроватку. Кто же там спит?
table-paused = ⏸ Пауза. Игра вас подождёт.
table-may-stand-in = Заждались? Этот ход может сделать компьютер.
table-hands-refused = Здесь не получается показать карты. Нажмите «Карты в личном чате».
table-unreachable = { $mascots } Запустите меня в личном чате или нажмите «Мои карты».
progress-queens = { $count }/{ $goal }
progress-points = { $count }/{ $goal } очков
open-hand = ↳ { $cards }
asleep = 💤 Кроватки: { $beds }

button-hand = 🎴 Мои карты
button-private-cards = ✉️ Карты в личном чате
button-stand-in = 🤖 Пусть ходит компьютер
button-take-seat = 🪑 Занять место { $mascot }
button-pause = ⏸ Пауза
button-resume = ▶️ Играем
button-leave = 🚪 Выйти

## Что было за последний круг

stand-in = Компьютер (место: { $who })
story-king = { $who } зовёт { king-acc } 👑
story-king-woke = { $who } и { king } будят { queen-acc }
story-woke = { $who } будит { queen-acc }
story-rose-woke = { $who } будит ещё и { queen-acc }
story-quarrel = { $who } находит { queen-acc } в кроватке { $bed }. Но кошки с собаками не дружат, и королева спит дальше.
story-knight = { $who } зовёт Рыцаря ⚔️, чтобы увезти { queen-acc }
story-potion = { $who } варит зелье 🧪, чтобы убаюкать { queen-acc }
story-dragon = { $other } зовёт Рыцаря, а { $who } — Дракона 🐉. { queen } остаётся дома!
story-wand = { $other } варит зелье, а { $who } машет палочкой 🪄. { queen } не засыпает!
story-stolen = { $who } зовёт Рыцаря ⚔️, и { $other } отдаёт { queen-acc }
story-slept = { $who } варит зелье 🧪, и { $other } укладывает { queen-acc } в кроватку { $bed }
story-jester-card = { $who } зовёт Шута 🃏. Выпадает { $card } — ещё один ход!
story-jester-count =
    { $who } зовёт Шута 🃏. Выпадает { $number }!
    Считаем: { $count }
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
result-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
praise-winner = ↳ Ура-ура-ура!
praise-woken =
    { $count ->
        [one] ↳ Благодаря тебе проснулась { $count } королева!
        [few] ↳ Благодаря тебе проснулись { $count } королевы!
       *[many] ↳ Благодаря тебе проснулись { $count } королев!
    }
praise-sums =
    { $count ->
        [one] ↳ Здорово считаешь: { $count } сумма!
        [few] ↳ Здорово считаешь: { $count } суммы!
       *[many] ↳ Здорово считаешь: { $count } сумм!
    }
praise-anyone =
    { $variant ->
        [0] ↳ Отличная игра!
        [1] ↳ Королевам с тобой весело!
        [2] ↳ Королевство тобой гордится!
        [3] ↳ Вот это смелость!
       *[4] ↳ С тобой здорово играть!
    }
ended-stopped = Игра остановлена. Королевы спят дальше 💤
ended-deserted = Все разошлись, игра окончена. Королевы спят дальше 💤

button-again = 🔁 Ещё раз
button-other-players = 👥 Сменить игроков
