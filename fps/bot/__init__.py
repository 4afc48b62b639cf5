"""The bot: an automatic player, limited to the commands and actions that a person has."""
