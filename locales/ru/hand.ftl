## Мои карты

hand-cover = 🎴 Несу карты…
hand-group = 👥 { $title }
hand-cards = { $mascot } Мои карты: { $cards }
hand-curtain = 🙈 Передайте телефон { $to } { $mascot }
ask-turn = 👉 { $who }, твой ход! Выбери карту.
ask-own-sums = 👉 { $who }, твой ход! Сыграй карту или отметь числа.
ask-bed = 👉 { $who }, выбери кроватку!
ask-rose-bed = 👉 { $who }, Королева Роз будит подружку: выбери ещё кроватку!
ask-dragon = 👉 { $who }, Рыцарь хочет увезти твою { $queen_acc }!
ask-wand = 👉 { $who }, зелье вот-вот усыпит твою { $queen_acc }!
ask-menu-knight = ⚔️ Какую королеву привезёт Рыцарь?
ask-menu-potion = 🧪 Какую королеву усыпить?
ask-menu-trash = 🗑 Что сбросить?

button-peek = { $mascot } Это я! Покажи карты
button-trash = 🗑 Сбросить
button-drop = Сбросить { $cards }
button-hint = 💡 Подсказка
button-back = ⬅️ Назад
button-dragon = 🐉 Позвать Дракона!
button-wand = 🪄 Взмахнуть палочкой!
button-allow = Отпустить королеву
button-group-cards = 👥 Карты в группе

## Всплывающие ответы: не больше 200 знаков

toast-hand = Карты видны только тебе. Не появились? Нажми «Карты в личном чате».
toast-hand-refused = Telegram не показывает карты здесь. Нажми «Карты в личном чате».
toast-hand-wait = Telegram просит не спешить. Попробуй через минуту или нажми «Карты в личном чате».
toast-group-cards = Нажми «Мои карты» в группе, и они появятся там.
toast-right-sum = 🎉 Верно! { $sum }
toast-left = Ты больше не за столом. Возвращайся, когда захочешь!
toast-rematch-open = Новая игра уже на столе!
toast-saved = Готово!
toast-muted = Мне запрещено писать в этот чат. Попросите администратора разрешить и отправьте /table.
toast-gone = Эта игра уже закончилась. Новая игра: /play
toast-unknown = Эта кнопка устарела. Показать игру: /table
toast-try-again = Ой, нажатие не засчиталось. Попробуй ещё раз чуть позже.
toast-updating = Бот обновляется. Игра никуда не денется: загляните через несколько минут.
toast-players-only = Остановить игру могут только игроки и администраторы.
toast-admins-only = Стереть данные всего чата может только администратор.

refused-stale = Это уже позади. Посмотри на свежие кнопки!
refused-already_dealt = Карты уже розданы. Ждём тебя в следующей игре!
refused-game_over = Эта игра уже закончилась. Новая игра: /play
refused-full = Все пять мест заняты.
refused-already_seated = Ты уже за столом!
refused-join_first = Сначала нажми «Я играю»!
refused-too_few = Нужно хотя бы двое. Подожди кого-нибудь или добавь компьютер.
refused-not_your_seat = Это чужое место: настроить можно только своё.
refused-mascot_taken = Этот зверёк уже у другого ребёнка. Выбери ещё какого-нибудь!
refused-too_many_children = У вас уже восемь детских профилей. Удалите один, чтобы добавить новый.
refused-not_playing = Тебя нет за этим столом. Ждём в следующей игре!
refused-not_your_turn = Подожди немножко! { $awaited }
refused-your_own_turn = Это твой ход! Нажми «Мои карты».
refused-no_one_to_rob = ⚔️ Рыцарю пока некого привезти. Прибереги его!
refused-no_one_to_lull = 🧪 Усыпить пока некого. Прибереги зелье!
refused-dragon_waits = 🐉 Дракон стережёт твоих королев. Он пригодится, когда приедет Рыцарь!
refused-wand_waits = 🪄 Палочка не даёт королевам уснуть. Она пригодится против Сонного зелья!
refused-needs_dragon = Рыцаря остановит только Дракон 🐉
refused-needs_wand = От зелья спасёт только Волшебная палочка 🪄
refused-follow_the_lesson = Не сейчас! Нажми зелёную кнопку.

illegal-empty-bed = Эта кроватка пустая. Выбери другую!
illegal-sum = { $sum } будет { $total }. У тебя есть { $total }?
illegal-big-sum = { $sum } будет { $total }, а карты только до 10. Возьми числа поменьше!
illegal-two-numbers = { illegal-sum } Отметь и эту карту!
illegal-not-a-pair = { $sum } будет { $total }, а карты только до 10. Две карты можно сбросить, если они одинаковые.
illegal-needs-rule = { $sum } — всё верно, молодец! Чтобы так сбрасывать, включите в /settings правило «{ $rule }» для следующей игры.

## Подсказки: сначала ход, потом причина

advice-king = Позови Короля 👑
advice-jester = Позови Шута 🃏
advice-bed = Выбери кроватку { $bed }
advice-knight = Отправь Рыцаря: ⚔️ → { $queen }
advice-potion = Свари зелье: 🧪 → { $queen }
advice-discard = Сбрось { $cards }
advice-defend = Защити королеву!
advice-allow = Отпусти королеву

hint-king = Король будит королеву.
hint-known_bed = Помнишь? { $queen } спит в кроватке { $bed }.
hint-new_bed = В неё ещё никто не заглядывал.
hint-last_bed = Осталась только она.
hint-winning_steal = Если привезёшь { $queen_acc }, победа твоя!
hint-steal = Он может привезти тебе { $queen_acc }.
hint-sleep = Тогда { $who } отстанет на одну королеву.
hint-sleep_then_wake = А следующим ходом её разбудит твой Король.
hint-unguarded = { $who }, похоже, без защиты: в прошлый раз эта карта сработала.
hint-stop_leader = { $who } вот-вот победит!
hint-defend = У тебя есть карта, которая спасёт { $queen_acc }.
hint-no_defence = На этот раз защититься нечем.
hint-jester = Он может подарить хорошую карту или королеву.
hint-many_cards = Чем больше сбросишь, тем больше новых карт возьмёшь.
hint-keep_numbers = Из остальных чисел может выйти пара или сумма.
hint-new_card = Возьмёшь новую карту, а картинки останутся у тебя.
hint-spare_card = Новая карта сейчас нужнее.
