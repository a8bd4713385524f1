## The surprise after a game, and the wardrobe

gift-news = { $who }, look at your album!
gift-album-full = 🎉 { $who }, your album is full!
gift-choose = { $who }, pick a box!
gift-opened =
    { $who }, you get { $gift ->
        [party_hat] a party hat
        [bow] a bow
        [glasses] glasses
        [scarf] a scarf
        [pirate_hat] a pirate's hat
        [wreath] a flower crown
        [star_glasses] star glasses
        [bow_tie] a bow tie
        [top_hat] a top hat
        [flower] a flower
        [cap] a cap
        [beads] beads
        [chef_hat] a chef's hat
        [mask] a hero's mask
        [straw_hat] a straw hat
        [bell] a little bell
        [cowboy_hat] a cowboy hat
        [heart_glasses] heart glasses
        [bobble_hat] a bobble hat
        [propeller] a propeller cap
        [fire_helmet] a firefighter's helmet
        [beret] a painter's beret
        [toadstool] a toadstool hat
       *[viking_helmet] a Viking helmet
    }! { $sign }
gift-the-last = Now you have every gift!
gift-wardrobe = { $who }, what will you wear? Gifts: { $count } of { $total }
gift-none-waiting = This surprise is someone else's. Yours comes after your next game!
gift-not-yours = This is someone else's. Yours is in /stats.

button-surprise = 🎁 Surprise
button-news = ✨ What's new
button-wardrobe = 🎩 Wardrobe
