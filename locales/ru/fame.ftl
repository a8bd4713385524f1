## /stats

fame-title = 🏆 Зал славы
fame-empty = Доиграйте партию, и здесь появятся ваши королевы!
fame-album = Альбом: { $who } · { $count } из { $total }
fame-frames = 🥈 { $silver } · 🥇 { $gold }. Разбуди королеву в { $count } играх, и рамка станет серебряной, в { $more } — золотой.
fame-kings = 👑 Короли: { $count } из { $total }
fame-games =
    { $count ->
        [one] { $count } игра
        [few] { $count } игры
       *[many] { $count } игр
    }
fame-wins =
    { $count ->
        [one] 🏆 { $count } победа
        [few] 🏆 { $count } победы
       *[many] 🏆 { $count } побед
    }
fame-sums =
    { $count ->
        [one] { $count } сумма
        [few] { $count } суммы
       *[many] { $count } сумм
    }
