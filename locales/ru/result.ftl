## Итог

result-winners =
    { $count ->
        [1] 🏆 Побеждает { $who }!
       *[other] 🏆 Победу делят { $who }!
    }
result-queens =
    { $count ->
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
result-by-queens = { result-queens } — это победа.
result-by-points = { result-points } — это победа.
result-most-points = Все королевы проснулись, и { result-points } — больше всех.
result-most-queens = Все проснулись, и { result-queens } — больше всех.
result-new-queens = Новые в альбоме: { $queens }
result-score = Всего побед: { $score }
medal-wakings = за королев
medal-sums = за суммы
medal-pairs = за пары
medal-knight = за Рыцаря
medal-dragon = за Дракона
medal-potion = за зелье
medal-wand = за волшебство
medal-jester = за Шута
medal-swaps = за обмен карт
medal-company = за компанию
ended-stopped = Игра остановлена. Королевы спят дальше 💤
ended-deserted = Игроков не осталось, игра окончена. Королевы спят дальше 💤

button-again = 🔁 Ещё раз
button-album = 📒 Альбом
button-other-players = 👥 Сменить игроков
