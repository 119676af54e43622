"""Teaching and evidence: attempts, skills, coaches, tutors and tutorials."""
