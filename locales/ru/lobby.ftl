lobby-wait = Кто ещё с нами? Нажмите «Я играю»!
lobby-add = Добавьте компьютер или ребёнка.
lobby-nobody = Кто играет? Нажмите «Я играю» или добавьте ребёнка.
lobby-ready = Все в сборе? Раздаём карты!
lobby-suggest-little-ones = Первая игра? Нажмите «Для малышей»: без очков, с добрым компьютером.
lobby-secret = шторка
lobby-open-hands = 👀 В открытую
lobby-rules = Домашние правила: { $signs }

lobby-ask-seat = Чьё место настроим?
lobby-ask-level = Как будет играть { $who }?
lobby-ask-mascot = { $who }: какой зверёк?
lobby-ask-child = Кто из детей играет?
lobby-ask-child-or-mascot = Кто из детей играет? Новичок пусть выберет зверька.
lobby-ask-new-mascot = Пусть ребёнок выберет зверька!
lobby-ask-forget = { $who }: стереть имя, альбом и победы насовсем?
lobby-about-secret = Шторка прячет все карты на этом телефоне, пока его не передадут.
lobby-name-question = { $sign } Как зовут ребёнка? Напишите в ответ на это сообщение.
lobby-name-placeholder = Имя
lobby-teammate = Раздаём карты? В команде будет компьютер!
lobby-little = не читает
lobby-all-day = 🕰 Темп: весь день
lobby-together =
    🕯 Будим королев вместе! { $night ->
        [long] Лёгкая, длинная
        [short] Трудная, короткая
       *[middle] Средняя
    } ночь: { $count ->
        [one] { $count } свечка
        [few] { $count } свечки
       *[many] { $count } свечек
    }.
lobby-ask-reads = { $who } уже читает?
lobby-ask-adding = { $who }: как решаем примеры?
lobby-about-adding = Ступеньки идут от простой к сложной.
lobby-ask-name = { $who }: жду имя в ответ на вопрос внизу чата.
name-taken = Привет, { $who }!
name-not-yours = Имя может написать только тот, кто добавил ребёнка.
name-unusable = Такое имя мне не показать. Ответьте ещё раз, буквами.


button-join = 🙋 Я играю
button-computer = 🤖 + Компьютер
button-child = 🧒 + Ребёнок
button-players = ✏️ Игроки
button-deal = ▶️ Раздать карты
button-remove = ❌ Убрать
button-done = 👌 Готово
button-secret-cards = Шторка
button-name = ✏️ Имя
button-mascot = { $sign } Зверёк
button-forget = 🧹 Забыть
button-erase = Стереть
button-reads-not = 🧸 Ещё не читает
button-reads = 📚 Уже читает
button-adding = 🧮 Примеры: { $step }
button-step =
    { $step ->
        [watch] { $name }: 4 + 2 = 6
        [total] { $name } 4 + 2 = ?
        [missing] { $name } 4 + ? = 6
       *[alone] { $name }: ? + ? = ?
    }
button-no-name = Без имени

refused-already_playing =
    { $place ->
        [group] Карты уже розданы, и ты в игре! Нажми «Мои карты».
       *[other] Карты уже розданы, и ты в игре!
    }
refused-full = Все пять мест заняты.
refused-already_seated = Ты уже за столом!
refused-join_first = Сначала нажми «Я играю»!
refused-too_few = Для игры нужны хотя бы двое. Добавь компьютер или ребёнка или подожди кого-нибудь.
refused-not_your_seat = Настроить можно только своё место или место своего ребёнка.
refused-mascot_taken = Этого зверька уже выбрал ребёнок. Возьми другого!
refused-too_many_children = Я могу запомнить восемь детей. Чтобы добавить ещё, посадите за стол одного из них и нажмите ✏️, потом «Забыть».
refused-not_playing = В этой игре все места заняты. Ждём тебя в следующей!
refused-left_the_game = Твоё место ждёт! Нажми кнопку 🪑 со своим зверьком.
refused-take_a_seat = Игра уже идёт, но кто-то оставил место: нажми кнопку 🪑.
refused-seat_is_kept = Это место ещё несколько минут ждёт своего игрока. Попробуй чуть позже!
refused-not_your_question = На этот вопрос отвечает тот, кому его задали.
refused-unnamed_twin = У вас уже есть ребёнок с таким зверьком и без имени. Чтобы их не спутать, выберите другого зверька или дайте имя.
