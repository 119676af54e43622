"""Who may come in: teachers, their keys and passwords, and pupils by card or pictures."""
