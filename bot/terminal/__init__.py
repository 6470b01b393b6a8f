"""The same commands as in Discord, from a prompt, a file or standard input."""
