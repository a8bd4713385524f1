computer-chick = Цыпа
computer-robot = Винтик
computer-wizard = Звездочёт
computer-unicorn = Искорка

level-gentle = Добрый
    .note = добрый компьютер
level-normal = Обычный
    .note = компьютер
level-strong = Сильный
    .note = сильный компьютер

## Реплики: рад своей королеве, хвалит вашу, извиняется за нападение, признаёт хороший ход

remark-chick-glad =
    { $variant ->
        [1] Цып-цып! Доброе утро, королева!
       *[2] Ой, какая красивая!
    }
remark-chick-praise =
    { $variant ->
        [1] Ура! Как здорово!
       *[2] Как у тебя хорошо получается!
    }
remark-chick-sorry =
    { $variant ->
        [1] Ой! Мы же всё равно друзья?
       *[2] Ты разбудишь другую, я знаю!
    }
remark-chick-outplayed =
    { $variant ->
        [1] Цып-цып! Вот это ловко!
       *[2] Ух ты, молодец!
    }
remark-robot-glad =
    { $variant ->
        [1] Бип! Пора вставать!
       *[2] Мой будильник работает!
    }
remark-robot-praise =
    { $variant ->
        [1] Отличный выбор!
       *[2] Бип-бип, браво!
    }
remark-robot-sorry =
    { $variant ->
        [1] Чур, без обид!
       *[2] Теперь ты меня удиви!
    }
remark-robot-outplayed =
    { $variant ->
        [1] Мои шестерёнки такого не ждали!
       *[2] Хороший ход! Бип!
    }
remark-wizard-glad =
    { $variant ->
        [1] Звёзды так и говорили.
       *[2] Доброе утро, Ваше Величество.
    }
remark-wizard-praise =
    { $variant ->
        [1] Звёзды тебе улыбаются.
       *[2] С тобой надо держать ухо востро!
    }
remark-wizard-sorry =
    { $variant ->
        [1] Игра ещё не окончена!
       *[2] Удача переменчива, как луна.
    }
remark-wizard-outplayed =
    { $variant ->
        [1] Такого не было даже в моей книге!
       *[2] Снимаю шляпу!
    }
remark-unicorn-glad =
    { $variant ->
        [1] Ура, проснулась!
       *[2] Какое чудесное утро!
    }
remark-unicorn-praise =
    { $variant ->
        [1] Вот это волшебство!
       *[2] Дарю тебе радугу!
    }
remark-unicorn-sorry =
    { $variant ->
        [1] Прости! Поскачем за следующей?
       *[2] Чур, не грустить!
    }
remark-unicorn-outplayed =
    { $variant ->
        [1] Иго-го! Вот так поворот!
       *[2] Какой ловкий ход!
    }
