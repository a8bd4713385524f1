## Мои карты

hand-cover = 🎴 Несу карты…
hand-group = 👥 { $title }
hand-cards = { $mascot } Мои карты: { $cards }
hand-curtain = 🙈 Передайте телефон { mascot-dat } { $sign }
ask-turn = 👉 { $who }, твой ход! Выбери карту.
ask-own-sums = 👉 { $who }, твой ход! Сыграй карту или отметь числа.
ask-bed = 👉 { $who }, выбери кроватку!
ask-rose-bed = 👉 { $who }, Королева Роз будит подружку: выбери ещё кроватку!
ask-dragon = 👉 { $who }, Рыцарь хочет увезти твою { queen-acc }!
ask-wand = 👉 { $who }, зелье вот-вот убаюкает твою { queen-acc }!
ask-menu-knight = ⚔️ Какую королеву привезёт Рыцарь?
ask-menu-potion = 🧪 Какую королеву уложим спать?
ask-menu-trash = 🗑 Какую картинку сбросим?

button-peek = { $mascot } Это я! Покажи карты
button-trash = 🗑 Сбросить
button-drop = Сбросить { $cards }
button-hint = 💡 Подсказка
button-back = ⬅️ Назад
button-dragon = 🐉 Позвать Дракона!
button-wand = 🪄 Взмахнуть палочкой!
button-allow = 👋 Отпустить
button-group-cards = 👥 Карты в группе

## Всплывающие ответы: не больше 200 знаков

toast-hand = Карты видны только тебе. Не появились? Нажми «Карты в личном чате».
toast-hand-refused = Telegram не показывает карты здесь. Нажми «Карты в личном чате».
toast-hand-wait = Telegram просит не спешить. Попробуй через минуту или нажми «Карты в личном чате».
toast-group-cards = Нажми «Мои карты» в группе, и они появятся там.
toast-right-sum = 🎉 Верно! { $sum }
toast-left = До встречи! Возвращайся, когда захочешь.
toast-rematch-open = Новая игра уже на столе!
toast-saved = Готово!
toast-muted = Мне запрещено писать в этот чат. Попросите администратора разрешить и отправьте /table.
toast-gone = Эта игра уже закончилась. Чтобы начать новую, отправьте /play.
toast-unknown = Эта кнопка устарела. Чтобы увидеть игру, отправьте /table.
toast-try-again = Ой, не получилось. Попробуй ещё раз чуть позже.
toast-updating = Бот обновляется. Игра никуда не денется: загляните через несколько минут.
toast-players-only = Остановить игру могут только игроки и администраторы.
toast-admins-only = Стереть данные всего чата может только администратор.

refused-stale = Игра уже ушла вперёд. Посмотри на новые кнопки!
refused-already_dealt = Карты уже розданы. Ждём тебя в следующей игре!
refused-game_over = Эта игра уже закончилась. Чтобы начать новую, отправьте /play.
refused-full = Все пять мест заняты.
refused-already_seated = Ты уже за столом!
refused-join_first = Сначала нажми «Я играю»!
refused-too_few = Для игры нужны хотя бы двое. Подожди кого-нибудь или добавь компьютер.
refused-not_your_seat = Настроить можно только своё место или место своего ребёнка.
refused-mascot_taken = Этот зверёк уже занят. Выбери другого!
refused-too_many_children = Я могу запомнить восемь детей. Чтобы добавить ещё одного, сотрите чей-нибудь профиль кнопкой «Забыть».
refused-not_playing = Тебя нет за этим столом. Ждём в следующей игре!
refused-not_your_turn = Подожди немножко! { $awaited }
refused-your_own_turn = Это твой ход! Нажми «Мои карты».
refused-no_one_to_rob = ⚔️ Рыцарю пока не за кем ехать. Прибереги его!
refused-no_one_to_lull = 🧪 Укладывать спать пока некого. Прибереги зелье!
refused-dragon_waits = 🐉 Дракон стережёт твоих королев. Он пригодится, когда приедет Рыцарь!
refused-wand_waits = 🪄 Палочка не даёт королевам уснуть. Она пригодится против Сонного зелья!
refused-needs_dragon = Рыцаря остановит только Дракон 🐉
refused-needs_wand = От зелья спасёт только Волшебная палочка 🪄
refused-follow_the_lesson = Не сейчас! Нажми зелёную кнопку.

illegal-empty-bed = Эта кроватка пустая. Выбери другую!
illegal-sum = { $sum } — это { $total }. У тебя есть карта { $total }?
illegal-big-sum = { $sum } — это { $total }, а карты только до 10. Возьми числа поменьше!
illegal-two-numbers = { illegal-sum } Отметь и её!
illegal-not-a-pair = { $sum } — это { $total }, а карты только до 10. Две карты можно сбросить, если они одинаковые.
illegal-needs-rule = { $sum } — всё верно, молодец! Так можно сбрасывать по правилу «{ $rule }»: включи его в /settings для следующей игры.

## Подсказки: сначала ход, потом причина

advice-king = Позови Короля 👑
advice-jester = Позови Шута 🃏
advice-bed = Выбери кроватку { $bed }
advice-knight = Отправь Рыцаря: ⚔️ → { $queen }
advice-potion = Свари зелье: 🧪 → { $queen }
advice-discard = Сбрось { $cards }
advice-trash = Нажми 🗑 и сбрось { $cards }
advice-defend = Защити королеву!
advice-allow = Отпусти королеву

hint-king = Король будит королеву.
hint-known_bed = Помнишь? { queen } спит в кроватке { $bed }.
hint-new_bed = В неё ещё никто не заглядывал.
hint-last_bed = Осталась только она.
hint-winning_steal = Если привезёшь { queen-acc }, победа твоя!
hint-steal = Он может привезти тебе { queen-acc }.
hint-sleep = Если она уснёт, { $who } останется без одной королевы.
hint-sleep_then_wake = А следующим ходом её сможет разбудить твой Король.
hint-unguarded = { $who }, похоже, без защиты: в прошлый раз эта карта сработала.
hint-stop_leader = { $who } вот-вот победит!
hint-defend = У тебя есть карта, которая спасёт { queen-acc }.
hint-no_defence = На этот раз защититься нечем.
hint-jester = Он может подарить хорошую карту или королеву.
hint-many_cards = Чем больше сбросишь, тем больше новых карт возьмёшь.
hint-keep_numbers = Из остальных чисел может выйти пара или сумма.
hint-new_card = Вместо этого числа придёт новая карта.
hint-spare_card = Новая карта сейчас нужнее.
