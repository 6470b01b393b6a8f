"""Every word that the bot says, in Japanese and English."""
