"""How the bot fights: its choice of enemy, weapon and distance, and its aim."""
