## Мои карты. Каждое `ask-` и `hand-curtain-little` — одно предложение: тому, кто ещё не читает, больше не нужно.

hand-cover = 🎴 Несу карты…
hand-group = 👥 { $title }
hand-cards = { $sign } Мои карты: { $cards }
hand-earlier = После твоего хода: { $signs }
hand-curtain = Теперь ходит { $who }. Передайте телефон!
hand-curtain-little = Теперь ходит { $who }!
hand-minded = 🤖 Пока тебя нет, за тебя играет компьютер.
ask-turn = { $who }, твой ход!
ask-own-sums = { $who }, сыграй карту или отметь числа!
ask-bed = { $who }, выбери кроватку!
ask-rose-bed = { $who }, разбуди и её подружку!
ask-dragon = { $who }, Рыцарь хочет увезти твою { queen-acc }!
ask-wand = { $who }, зелье вот-вот убаюкает твою { queen-acc }!
ask-menu-knight = Какую королеву привезёт Рыцарь?
ask-menu-potion = Какую королеву уложим спать?
ask-menu-trash = Какую карту сбросим?
hint-find-the-sum = Зелёную карту можно сбросить вместе с другими: найдёшь, с какими?
pair = { $card } и { $card }

button-peek = { $sign } Это я! Покажи карты
button-trash = 🔄 Сбросить
button-drop = Сбросить { $cards }
button-more = Ещё…
button-hint = 💡 Подсказка
button-back = ⬅️ Назад
button-dragon = 🔥 Позвать Дракона!
button-wand = ✨ Взмахнуть палочкой!
button-give-up = Отдать королеву
button-let-sleep = Пусть спит
button-come-back = 🙋 Я снова здесь!
button-group-cards = 👥 В группу

## Всплывающие ответы: не больше 200 знаков

toast-right-sum = 🎉 Верно! { $sum }

refused-game_over = Эта игра уже закончилась. Чтобы начать новую, отправьте /play.
refused-paused = Игра на паузе. Сначала нажми «Играем».
refused-not_your_turn = Подожди немножко! { $awaited }
refused-your_own_turn = Это твой ход! Нажми «Мои карты».
refused-no_one_to_rob = 🐴 У других пока нет королев, Рыцарю не за кем ехать. Прибереги его!
refused-no_one_to_lull = 😴 У других пока нет королев, укладывать спать некого. Прибереги зелье!
refused-rivals = 🐱🐶 Королева Кошек и Королева Собак не дружат, поэтому вторую Рыцарь к тебе не привезёт.
refused-protected = 🍓 Клубничную Королеву нельзя ни увезти, ни убаюкать.
refused-rivals_and_protected = 🍓 Клубничную Королеву увезти нельзя, а Королева Кошек и Королева Собак вместе не живут 🐱🐶
refused-dragon_waits = 🔥 Дракон стережёт твоих королев. Он пригодится, когда приедет Рыцарь!
refused-wand_waits = ✨ Палочка не даёт королевам уснуть. Она пригодится против Сонного зелья!
refused-needs_dragon = Рыцаря остановит только Дракон 🔥
refused-needs_wand = От зелья спасёт только Волшебная палочка ✨
refused-follow_the_lesson = Не сейчас! Нажми зелёную кнопку.

illegal-empty-bed = Эта кроватка пустая. Выбери другую!
illegal-sum = { $sum } — это { $total }, а не { $card }. Попробуй другие числа!
illegal-big-sum = { $sum } — это { $total }, а карты только до 10. Возьми числа поменьше!
illegal-two-numbers = { $sum } — это { $total }. У тебя есть карта { $total }? Отметь и её!
illegal-not-a-pair = { $sum } — это { $total }, а карты только до 10. Две карты можно сбросить, если они одинаковые.
illegal-needs-rule = { $sum } — всё верно, молодец! Так можно сбрасывать по правилу «{ $rule }»: включи его в /settings для следующей игры.
