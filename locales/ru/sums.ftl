## Ступеньки счёта

adding-watch = Смотрю
adding-total = Сколько всего?
adding-missing = Чего не хватает?
adding-alone = Без помощи

## Пример

sum-how-many = { $who }, сколько всего? { $sum }
sum-missing = { $who }, какой карты не хватает? { $sum }
sum-which-two = { $who }, из каких двух карт получится { $total }?
sum-again = Сосчитаем ещё раз! { $sum }
sum-mismatch = { $sum } — это { $total }, а не { $card }.
sum-not-a-pair = Две карты меняют вместе, только если они одинаковые.
sum-needs-rule = { $sum } — всё верно, молодец! Так можно меняться по правилу «{ $rule }»: включи его в /settings для следующей игры.
ask-own-sums = { $who }, сыграй карту или собери пример!
ask-find-the-sum = { $who }, найдёшь пример?
ask-try-again = Попробуй другие карты!
hint-sum-start = Тут спрятался пример. Начни с зелёной карты!
hint-sum-next = Теперь прибавь зелёную карту.
hint-sum-last = Сколько получилось? Найди эту карту!

## Домики чисел

houses-title =
    🏠 { $who }: { $count ->
        [0] домики чисел
        [one] горит { $count } этаж из { $total }
        [few] горят { $count } этажа из { $total }
       *[many] горят { $count } этажей из { $total }
    }
houses-easy = Легко даётся: { $sums }.
houses-dark = Этаж загорается, когда пример решён с первого раза.
houses-watching = Пока ребёнок только смотрит, окошки не горят.
houses-spoons =
    Положите на стол { $count } { $count ->
        [one] ложку
        [few] ложки
       *[many] ложек
    }, добавьте ещё { $more } и сосчитайте вместе.
houses-offer-next = Почти все ответы верные. Попробуем ступеньку «{ $step }»?
houses-offer-back = Пока трудновато. Вернёмся на ступеньку «{ $step }»?
houses-done =
    { $count ->
        [1] 🎉 В домике { $houses } горят все окошки!
       *[other] 🎉 В домиках { $houses } горят все окошки!
    }
houses-street-done = 🎉 { $who }, вся улица светится!
houses-not-yours = Это для телефона, на котором играет ребёнок.
riddle-right = Верно! { $sum } 🎉
riddle-watch = Смотри: { $sum }
riddles-over = Загадки кончились. Спасибо, { $who }!

button-houses = 🏠 Домики
button-riddles = 💡 Зажечь окошки
button-step-yes = Да, давайте
button-step-no = Не сейчас
button-step-first = Спрашивать
