"""How the bot moves: its goals and routes, and the dangers that it dodges."""
