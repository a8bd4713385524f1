## Мои карты. Каждое `ask-` и `hand-curtain-little` — одно предложение: тому, кто ещё не читает, больше не нужно.

hand-cover = 🎴 Несу карты…
hand-group = 👥 { $title }
hand-cards = { $sign } Мои карты: { $cards }
hand-candles = 🕯 Меняешь карту или пару — свечка гаснет. А меняешь пример — горит дальше!
hand-curtain = Теперь ходит { $who }. Передайте телефон!
hand-curtain-little = Теперь ходит { $who }!
hand-minded = 🤖 Пока тебя нет, за тебя играет компьютер.
ask-turn = { $who }, твой ход!
ask-bed = { $who }, выбери кроватку!
ask-king-bed = { $who }, кого разбудит { king }?
ask-rose-bed = { $who }, разбуди и её подружку!
ask-answer-knight = { $who }, к тебе скачет Рыцарь!
ask-answer-potion = { $who }, берегись зелья!
ask-give-up-knight = Дракон может спасти { queen-acc }: всё равно отдать?
ask-give-up-potion = Палочка может спасти { queen-acc }: всё равно пусть спит?
ask-menu-knight = Какую королеву привезёт Рыцарь?
ask-menu-potion = Какую королеву уложим спать?
ask-menu-last_candle = 🕯 Так погаснет последняя свечка, а другой ход её сбережёт. Всё равно меняем?
ask-menu-trash = Какую карту поменяем?
pair = { $card } и { $card }

button-peek = { $sign } Это я! Покажи карты
button-trash = 🔄 Поменять
button-swap = 🔄 Поменять { $cards }
button-more = Ещё…
button-hint = 💡 Подсказка
button-back = ⬅️ Назад
button-stop-knight = 🔥 Позвать Дракона!
button-stop-potion = ✨ Взмахнуть палочкой!
button-allow-knight = Отдать
button-allow-potion = Пусть спит
button-sure-swap = Да, закончить игру
button-sure-knight = Да, отдать королеву
button-sure-potion = Да, пусть спит
button-come-back = 🙋 Я снова здесь!
button-group-cards = 👥 В группу

## Всплывающие ответы: не больше 200 знаков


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
