## Итог

result-and = { $first } и { $last }
result-winners =
    { $count ->
        [1] 🏆 Побеждает { $who }!
       *[other] 🏆 Побеждают { $who }!
    }
result-queens =
    { $count ->
        [4] Четыре королевы
        [5] Пять королев
        [6] Шесть королев
        [7] Семь королев
        [one] { $count } королева
        [few] { $count } королевы
       *[many] { $count } королев
    }
result-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
result-by-queens = { result-queens }! Ура!
result-by-points = { result-points }! Ура!
result-most-points = Все проснулись! { result-points } — больше ни у кого нет.
result-most-queens = Все проснулись! { result-queens } — больше ни у кого нет.
result-new-queens = Новые в альбоме: { $signs }
result-new-silver = Серебряная рамка: { $signs }
result-new-gold = Золотая рамка: { $signs }
result-new-gift = В гардеробе обновка: { $signs }
result-score = Всего побед: { $score }

## Итог игры «Вместе»

result-ball = 🎉 У нас получилось!
result-all-awake = Все королевы проснулись. Начинается бал!
result-night-over = 🕯 Гаснет последняя свечка. Игре конец!
result-thanks = 💛 Спасибо всем!
result-until-tomorrow =
    { $count ->
        [0] Королевы поспят до завтра.
        [one] Мы разбудили одну королеву! Остальные поспят до завтра.
        [few] Мы разбудили { $count } королев! Остальные поспят до завтра.
       *[many] Мы разбудили { $count } королев! Остальные поспят до завтра.
    }
result-team-score = Общих побед: { $count }

## Медали. Каждое звание подходит и мальчику, и девочке.

medal-wakings = лучший будильник
medal-sums = мастер счёта
medal-pairs = зоркий глаз
medal-knight = друг Рыцаря
medal-dragon = друг Дракона
medal-potion = мастер зелий
medal-wand = мастер чудес
medal-jester = друг Шута
medal-swaps = жонглёр картами
medal-company = душа компании

## Другие концовки

night-wish = 🌙 Спокойной ночи, { $who }!
night-queens = Королевы уже в кроватках. Тсс…
ended-stopped = Игра остановлена. Королевы спят дальше 💤
ended-deserted = Игроков не осталось, игра окончена. Королевы спят дальше 💤

button-again = 🔁 Ещё раз
button-album = 📒 Альбом
button-night = 🌙 Пора спать
button-other-players = 👥 Сменить игроков
