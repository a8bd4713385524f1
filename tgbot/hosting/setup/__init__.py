"""`sleeping-queens setup`: the conversation that takes a parent from BotFather to a bot that stays up."""
