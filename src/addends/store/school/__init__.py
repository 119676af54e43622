"""Teachers, classes and pupils, and the lessons and work that teachers set."""
