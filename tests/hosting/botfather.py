"""A message shaped like the one in which a new bot's token comes: prose, the token, prose, and a link."""


def announcement(token):
    return (
        "Done! Your new bot is at t.me/playground_bot and it can now be given a description.\n\n"
        f"Here is the token for the HTTP API:\n{token}\n"
        "Keep it somewhere safe, since whoever has it controls the bot.\n\n"
        "The Bot API is described on this page: https://core.telegram.org/bots/api"
    )
