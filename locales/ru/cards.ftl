# Названия. В предложении пишем { queen } или { queen-acc } (кого?), а какая это королева, скажет $queen.

card-king = Король
card-knight = Рыцарь
card-dragon = Дракон
card-potion = Зелье
card-wand = Палочка
card-jester = Шут

queen =
    { $queen ->
        [rose] Королева Роз
        [cake] Королева Тортов
        [rainbow] Королева Радуги
        [starfish] Королева Морских Звёзд
        [moon] Лунная Королева
        [sunflower] Королева Подсолнухов
        [ladybug] Королева Божьих Коровок
        [peacock] Королева Павлинов
        [cat] Королева Кошек
        [dog] Королева Собак
        [pancake] Королева Блинов
        [heart] Королева Сердец
        [book] Королева Книг
        [butterfly] Королева Бабочек
        [strawberry] Клубничная Королева
       *[ice_cream] Королева Мороженого
    }{ "\u00A0" }{ $queen_sign }

queen-acc =
    { $queen ->
        [rose] Королеву Роз
        [cake] Королеву Тортов
        [rainbow] Королеву Радуги
        [starfish] Королеву Морских Звёзд
        [moon] Лунную Королеву
        [sunflower] Королеву Подсолнухов
        [ladybug] Королеву Божьих Коровок
        [peacock] Королеву Павлинов
        [cat] Королеву Кошек
        [dog] Королеву Собак
        [pancake] Королеву Блинов
        [heart] Королеву Сердец
        [book] Королеву Книг
        [butterfly] Королеву Бабочек
        [strawberry] Клубничную Королеву
       *[ice_cream] Королеву Мороженого
    }{ "\u00A0" }{ $queen_sign }

king =
    { $king ->
        [bubble_gum] Король Жвачки
        [chess] Шахматный Король
        [cookie] Король Печенья
        [fire] Огненный Король
        [hat] Король Шляп
        [puzzle] Король Пазлов
        [tie_dye] Разноцветный Король
        [turtle] Король Черепах
        [pasta] Макаронный Король
        [tool] Король Инструментов
       *[any] Король
    }

king-acc =
    { $king ->
        [bubble_gum] Короля Жвачки
        [chess] Шахматного Короля
        [cookie] Короля Печенья
        [fire] Огненного Короля
        [hat] Короля Шляп
        [puzzle] Короля Пазлов
        [tie_dye] Разноцветного Короля
        [turtle] Короля Черепах
        [pasta] Макаронного Короля
        [tool] Короля Инструментов
       *[any] Короля
    }

mascot =
    { $mascot ->
        [fox] Лиса
        [bear] Мишка
        [bunny] Зайка
        [frog] Лягушка
       *[owl] Сова
    }

mascot-acc =
    { $mascot ->
        [fox] Лису
        [bear] Мишку
        [bunny] Зайку
        [frog] Лягушку
       *[owl] Сову
    }
