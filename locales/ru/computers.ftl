computer-gentle = Цыпа
computer-normal = Винтик
computer-strong = Звездочёт

level-gentle = Добрый
    .note = добрый компьютер
level-normal = Обычный
    .note = компьютер
level-strong = Сильный
    .note = сильный компьютер

## Реплики: рад своей королеве, хвалит вашу, извиняется за нападение, признаёт хороший ход

remark-gentle-glad =
    { $variant ->
        [1] Цып-цып! Доброе утро, королева!
       *[2] Ой, какая красивая!
    }
remark-gentle-praise =
    { $variant ->
        [1] Ура! Как здорово!
       *[2] Как у тебя хорошо получается!
    }
remark-gentle-sorry =
    { $variant ->
        [1] Ой! Мы же всё равно друзья?
       *[2] Ты разбудишь другую, я знаю!
    }
remark-gentle-outplayed =
    { $variant ->
        [1] Цып-цып! Вот это ловко!
       *[2] Ух ты, молодец!
    }
remark-normal-glad =
    { $variant ->
        [1] Бип! Пора вставать!
       *[2] Мой будильник работает!
    }
remark-normal-praise =
    { $variant ->
        [1] Отличный выбор!
       *[2] Бип-бип, браво!
    }
remark-normal-sorry =
    { $variant ->
        [1] Чур, без обид!
       *[2] Теперь ты меня удиви!
    }
remark-normal-outplayed =
    { $variant ->
        [1] Мои шестерёнки такого не ждали!
       *[2] Хороший ход! Бип!
    }
remark-strong-glad =
    { $variant ->
        [1] Звёзды так и говорили.
       *[2] Доброе утро, Ваше Величество.
    }
remark-strong-praise =
    { $variant ->
        [1] Звёзды тебе улыбаются.
       *[2] С тобой надо держать ухо востро!
    }
remark-strong-sorry =
    { $variant ->
        [1] Игра ещё не окончена!
       *[2] Удача переменчива, как луна.
    }
remark-strong-outplayed =
    { $variant ->
        [1] Такого не было даже в моей книге!
       *[2] Снимаю шляпу!
    }
