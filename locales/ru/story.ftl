## Одно предложение о каждом событии. В рассказе о нападении названы оба игрока.

told-king = { $who } зовёт { king-acc }!
told-woke = { $who } будит { queen-acc }!
told-king-woke = { $who } и { king } будят { queen-acc }!
told-rose-woke = { $who } будит ещё и { queen-acc }!
told-quarrel = { $who } находит в кроватке { $bed } { queen-acc }. Но кошки с собаками не дружат, и она спит дальше.
told-sent-knight = { $who } зовёт Рыцаря, и { $other } может потерять { queen-acc }.
told-sent-potion = { $who } варит зелье, и { $other } может потерять { queen-acc }.
told-stopped-knight = { $other } зовёт Рыцаря, а { $who } — Дракона, и { queen } остаётся!
told-stopped-potion = { $other } варит зелье, но { $who } машет палочкой, и { queen } не спит!
told-stolen = { $who } зовёт Рыцаря, и { $other } отдаёт { queen-acc }.
told-slept = { $who } варит зелье, и { $other } укладывает { queen-acc } в кроватку { $bed }.
told-jester_card =
    Шут достаёт { $found ->
        [jester] ещё одного Шута
        [king] { king-acc }
        [knight] Рыцаря
        [dragon] Дракона
        [potion] зелье
       *[wand] палочку
    }! { $who } ходит снова.
told-jester_count = { $who } зовёт Шута. Он считает до { $card }, и королеву будит { $other }!
told-swap = { $who } меняет карту { $cards }.
told-sum = { $who } меняет карты: { $cards }.
told-pair = { $who } меняет пару: { $cards }.
told-found-sum = { $who } решает пример: { $cards } 🎉
told-found-both_sides = { $who } находит равные суммы: { $cards } 🎉
told-found-product = { $who } умножает: { $cards } 🎉
told-found-run = { $who } строит лесенку: { $cards } 🎉
told-candle-out = { $told } Гаснет свечка.
told-candle-saved = { $told } Свечка горит!
told-left = { $who } выходит, на этом месте пока компьютер.
told-minded = { $who } не отвечает, на этом месте пока компьютер.
told-returned = { $who } снова в игре!
told-taken = { $who } занимает свободное место.

story-remark = 💬 { $who }: «{ $remark }»

## Что говорит королева, когда просыпается

queen-says =
    { $queen_sign } «{ $queen ->
        [rose] Разбудим и подружку!
        [cake] У кого день рождения?
        [rainbow] Мне снились цветные сны!
        [starfish] Кто со мной купаться?
        [moon] Как, уже утро?
        [sunflower] Здравствуй, солнышко!
        [ladybug] Все ли точки на месте?
        [peacock] Пёрышки не помялись?
        [cat] Мур… ещё пять минуточек!
        [dog] Гав! Пора гулять!
        [pancake] Кто первый к блинам?
        [heart] Дайте я всех обниму!
        [book] Где же моя закладка?
        [butterfly] Расправлю-ка крылышки!
        [strawberry] На завтрак — ягоды!
       *[ice_cream] Скорее, а то растает!
    }»
