"""Who is asking, in which language, and what they may reach."""
