"""What a child does alone at a device: rounds of sums, Kakuro puzzles and practice."""
