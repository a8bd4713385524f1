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
