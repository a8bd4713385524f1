# Пол игрока неизвестен: глаголы только в настоящем времени, имена только в именительном падеже.
# К тому, кто держит карты, обращаемся на «ты», ко всем сразу и к родителям — на «вы».
# Королев убаюкивают или укладывают спать: «усыпить» рядом с кошками и собаками звучит страшно.

## Стол

awaited-turn = 👉 Ходит { $who }
awaited-bed = 👉 { $who } выбирает кроватку
awaited-dragon = 👉 { $who } думает, что делать с Рыцарем
awaited-wand = 👉 { $who } думает, что делать с зельем
table-tap-hand = Нажмите «Мои карты».
table-paused = ⏸ Игра на паузе и вас подождёт.
table-resting = За столом никого нет. Игра подождёт.
table-hands-refused = Здесь карты не показать. Нажмите «Карты в личном чате».
table-unreachable = { $signs } Запустите меня в личном чате или нажмите «Мои карты».
progress-queens = { $count }/{ $goal }
progress-points = { $count }/{ $goal } очков
open-hand = ↳ { $cards }
asleep = 💤 Кроватки: { $beds }
seat-minded = { $who } 💻
stand-in = 💻 Компьютер за { mascot-acc } { $sign }
reminder = ⏰ { $who }, твой ход!
notice-stopped = 🛑 Игра остановлена, победителя нет.
notice-lobby-replaced = Вместо прежнего стола открыт новый. Чтобы играть, нажмите «Я играю».
notice-unseated = { $who }: это место освободили. Чтобы играть, сядьте за стол снова, пока не раздали карты.

button-hand = 🎴 Мои карты
button-private-cards = ✉️ Карты в личном чате
button-stand-in = 🤖 Пусть пока играет компьютер
button-take-seat = 🪑 Занять место { $sign }
button-take-a-seat = 🪑{ $sign }
button-pause = ⏸ Пауза
button-resume = ▶️ Играем
button-leave = 🚪 Выйти
button-stay = Остаться
leave-question = { $who }: выйти из игры? Пока место свободно, можно вернуться.

## Одно предложение о каждом событии. Оно стоит над картинкой.

told-woke = { $who } будит { queen-acc }!
told-rose-woke = { $who } будит ещё и { queen-acc }!
told-quarrel = Кошки с собаками не дружат, и { queen } спит дальше.
told-dragon = { $who } зовёт Дракона, и Рыцарь удирает!
told-wand = { $who } машет палочкой, и { queen } не засыпает!
told-stolen = { $who } зовёт Рыцаря, и тот увозит { queen-acc }.
told-slept = { $who } варит зелье, и { queen } засыпает в кроватке { $bed }.
told-jester_card = У Шута выпадает { $card }, и { $who } ходит ещё раз!
told-jester_count = Шут считает до { $card }: королеву будит { $other }!
told-discard = { $who } сбрасывает { $cards }.
told-pair = { $who } сбрасывает пару: { $cards }.
told-own-sum = { $who } находит сумму: { $cards } 🎉
told-left = { $who } выходит, на этом месте пока компьютер.
told-minded = { $who } не отвечает, на этом месте пока компьютер.
told-returned = { $who } снова в игре!
told-taken = { $who } занимает свободное место.

## То же подробнее, для рассказа без картинок

story-king = { $who } зовёт { king-acc } 👑
story-king-woke = { $who } и { king } будят { queen-acc }!
story-quarrel = { $who } находит { queen-acc } в кроватке { $bed }. Но кошки с собаками не дружат, и королева спит дальше.
story-knight = { $who } зовёт Рыцаря 🐴, чтобы увезти { queen-acc }.
story-potion = { $who } варит зелье 😴, чтобы убаюкать { queen-acc }.
story-dragon = { $other } хочет увезти { queen-acc }. { told-dragon }
story-wand = { $other } варит зелье. { told-wand }
story-stolen = { told-stolen } { $other } остаётся без неё.
story-slept = { $who } варит зелье. { queen } засыпает в кроватке { $bed }. { $other } остаётся без неё.
story-jester-count =
    { $who } зовёт Шута 🤡. Выпадает { $card }!
    Считаем: { $count }
story-remark = 💬 { $who }: «{ $remark }»

## Итог

result-winners =
    { $count ->
        [1] 🏆 Побеждает { $who }!
       *[other] 🏆 Победу делят { $who }!
    }
result-queens =
    { $count ->
        [one] { $count } королева
        [few] { $count } королевы
       *[many] { $count } королев
    }
result-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
result-by-queens = { result-queens } — это победа.
result-by-points = { result-points } — это победа.
result-most-points = Все королевы проснулись, и { result-points } — больше всех.
result-most-queens = Все проснулись, и { result-queens } — больше всех.
result-new-queens = Новые в альбоме: { $queens }
result-score = Всего побед: { $score }
medal-wakings = за королев
medal-sums = за суммы
medal-pairs = за пары
medal-knight = за Рыцаря
medal-dragon = за Дракона
medal-potion = за зелье
medal-wand = за волшебство
medal-jester = за Шута
medal-swaps = за обмен карт
medal-company = за компанию
ended-stopped = Игра остановлена. Королевы спят дальше 💤
ended-deserted = Игроков не осталось, игра окончена. Королевы спят дальше 💤

button-again = 🔁 Ещё раз
button-album = 📒 Альбом
button-other-players = 👥 Сменить игроков
