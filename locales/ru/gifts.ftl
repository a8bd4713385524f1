## Сюрприз после игры и гардероб

gift-news = { $who }, загляни в свой альбом!
gift-album-full = 🎉 { $who }, твой альбом собран!
gift-choose = { $who }, выбирай коробку!
gift-opened =
    { $who }, твой подарок — { $gift ->
        [party_hat] праздничный колпак
        [bow] бант
        [glasses] очки
        [scarf] шарфик
        [pirate_hat] пиратская шляпа
        [wreath] венок
        [star_glasses] очки-звёздочки
        [bow_tie] галстук-бабочка
        [top_hat] цилиндр
        [flower] цветок
        [cap] кепка
        [beads] бусы
        [chef_hat] поварской колпак
        [mask] маска героя
        [straw_hat] соломенная шляпка
        [bell] колокольчик
        [cowboy_hat] ковбойская шляпа
        [heart_glasses] очки-сердечки
        [bobble_hat] шапка с помпоном
        [propeller] шапочка с пропеллером
        [fire_helmet] пожарная каска
        [beret] берет художника
        [toadstool] шляпка-мухомор
       *[viking_helmet] шлем викинга
    }! { $sign }
gift-the-last = Теперь у тебя есть все подарки!
gift-wardrobe = { $who }, что наденем? Подарков: { $count } из { $total }
gift-none-waiting = Этот сюрприз для другого игрока. Твой будет после следующей игры!
gift-not-yours = Это вещи другого игрока. Твои — в /stats.

button-surprise = 🎁 Сюрприз
button-news = ✨ Новое
button-wardrobe = 🎩 Гардероб
