"""What each child has done, at school or at home, and its export and erasing."""
